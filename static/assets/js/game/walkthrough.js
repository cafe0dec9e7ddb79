import{a,b as o}from"./chunk-ULAADUVS.js";import"./chunk-4VJTWVFC.js";import"./page.js";export{a as openWalkthrough,o as walkthrough};
