import{c as a,d as b}from"./chunk-LKWCDYTV.js";export{b as offerImport,a as offerToLeave};
