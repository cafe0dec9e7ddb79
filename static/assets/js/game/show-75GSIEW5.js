import{b as o,c as r}from"./chunk-LKP7UOXH.js";import"./chunk-DMGYMOCJ.js";import"./chunk-N57THJAI.js";import"./page.js";export{r as crossOff,o as showCombinations};
