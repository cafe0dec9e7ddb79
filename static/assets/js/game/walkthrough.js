import{a,b as o}from"./chunk-2SY7OAB6.js";import"./chunk-RIUPAU72.js";import"./page.js";export{a as openWalkthrough,o as walkthrough};
