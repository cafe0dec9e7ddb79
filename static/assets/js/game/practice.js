import{a,b as r}from"./chunk-WBQPJIKA.js";import"./page.js";export{r as numberedInTurn,a as practicePuzzle};
