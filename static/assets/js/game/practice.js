import{a,b as r}from"./chunk-XLS4H3RY.js";import"./page.js";export{r as numberedInTurn,a as practicePuzzle};
