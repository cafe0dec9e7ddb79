import{a,b as r}from"./chunk-AFRQ626N.js";import"./page.js";export{r as numberedInTurn,a as practicePuzzle};
