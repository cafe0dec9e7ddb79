import{c as o,d as r}from"./chunk-AEZQUQ3G.js";export{r as offerImport,o as offerToLeave};
