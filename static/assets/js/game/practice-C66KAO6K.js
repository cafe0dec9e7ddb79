import{a,b as r}from"./chunk-BMPMLHJ2.js";import"./page.js";export{r as numberedInTurn,a as practicePuzzle};
