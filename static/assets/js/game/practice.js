import{a,b as r}from"./chunk-5JROUPMB.js";import"./page.js";export{r as numberedInTurn,a as practicePuzzle};
