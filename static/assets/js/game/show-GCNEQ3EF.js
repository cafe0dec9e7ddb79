import{b as o,c as r}from"./chunk-54F3OOA7.js";import"./chunk-VQVT7H2R.js";import"./chunk-5WLMDMQJ.js";import"./page.js";export{r as crossOff,o as showCombinations};
