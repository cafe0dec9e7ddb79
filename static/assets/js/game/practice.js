import{a,b as r}from"./chunk-DKJ7GONB.js";import"./page.js";export{r as numberedInTurn,a as practicePuzzle};
