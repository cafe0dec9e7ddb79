import{c as a,d as b}from"./chunk-AEZQUQ3G.js";export{b as offerImport,a as offerToLeave};
