import{a as o,b as r}from"./chunk-EZEJHLB7.js";import"./chunk-VQ5LKHCQ.js";import"./page.js";export{o as openWalkthrough,r as walkthrough};
