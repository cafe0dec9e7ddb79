import{a,b as o}from"./chunk-4MYQOCXQ.js";import"./chunk-R6VDUEQD.js";import"./page.js";export{a as openWalkthrough,o as walkthrough};
