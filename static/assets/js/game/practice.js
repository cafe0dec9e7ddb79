import{a,b as r}from"./chunk-OHLTYLUE.js";import"./page.js";export{r as numberedInTurn,a as practicePuzzle};
