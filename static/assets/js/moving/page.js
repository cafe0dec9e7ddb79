import{c as o,d as r}from"./chunk-SYAPH4CZ.js";export{r as offerImport,o as offerToLeave};
