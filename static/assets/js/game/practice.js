import{a,b as r}from"./chunk-IWYPPTYZ.js";import"./page.js";export{r as numberedInTurn,a as practicePuzzle};
