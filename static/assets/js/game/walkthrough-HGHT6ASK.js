import{a,b as o}from"./chunk-RRG3R5CM.js";import"./chunk-P6LVVN7U.js";import"./page.js";export{a as openWalkthrough,o as walkthrough};
