import{c as o,d as r}from"./chunk-FGCMNGNN.js";export{r as offerImport,o as offerToLeave};
