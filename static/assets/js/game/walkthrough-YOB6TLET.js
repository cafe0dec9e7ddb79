import{a as o,b as r}from"./chunk-7LLVKJV6.js";import"./chunk-7LGU2J5J.js";import"./page.js";export{o as openWalkthrough,r as walkthrough};
