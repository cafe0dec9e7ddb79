import{a,b as r}from"./chunk-NLOIRZFI.js";import"./page.js";export{r as numberedInTurn,a as practicePuzzle};
