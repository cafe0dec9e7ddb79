import{b as o,c as r}from"./chunk-5VZB7TJW.js";import"./chunk-7SS4RW5O.js";import"./chunk-7LGU2J5J.js";import"./page.js";export{r as crossOff,o as showCombinations};
