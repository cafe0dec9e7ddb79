import{a,b as o}from"./chunk-W6RTDQGU.js";import"./chunk-OL2CFEN2.js";import"./page.js";export{a as openWalkthrough,o as walkthrough};
