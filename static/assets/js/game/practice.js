import{a,b as r}from"./chunk-LKPYGWEM.js";import"./page.js";export{r as numberedInTurn,a as practicePuzzle};
