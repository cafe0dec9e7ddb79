import{a,b as r}from"./chunk-JBUHJA3O.js";import"./page.js";export{r as numberedInTurn,a as practicePuzzle};
