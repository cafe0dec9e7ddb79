import{a,b as o}from"./chunk-EDPFJV6D.js";import"./chunk-XOIDBCIG.js";import"./page.js";export{a as openWalkthrough,o as walkthrough};
