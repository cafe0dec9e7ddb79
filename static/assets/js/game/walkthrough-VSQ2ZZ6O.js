import{a as o,b as r}from"./chunk-KKX2N32Q.js";import"./chunk-N57THJAI.js";import"./page.js";export{o as openWalkthrough,r as walkthrough};
