import{c as o,d as r}from"./chunk-YJCRXT5S.js";export{r as offerImport,o as offerToLeave};
