import{b as o,c as r}from"./chunk-QOI4TDST.js";import"./chunk-4UKUVZNB.js";import"./chunk-VQ5LKHCQ.js";import"./page.js";export{r as crossOff,o as showCombinations};
