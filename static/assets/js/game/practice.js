import{a,b as r}from"./chunk-BKNNHVWQ.js";import"./page.js";export{r as numberedInTurn,a as practicePuzzle};
