import{a,b as r}from"./chunk-KBPF36HG.js";import"./page.js";export{r as numberedInTurn,a as practicePuzzle};
