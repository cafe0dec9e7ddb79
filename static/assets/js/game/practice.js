import{a,b as r}from"./chunk-AFE3BP3A.js";import"./page.js";export{r as numberedInTurn,a as practicePuzzle};
