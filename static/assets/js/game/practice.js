import{a,b as r}from"./chunk-LKPCT73B.js";import"./page.js";export{r as numberedInTurn,a as practicePuzzle};
