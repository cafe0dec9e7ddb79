import{a,b as o}from"./chunk-CZ324DOA.js";import"./chunk-VOQUI4RF.js";import"./page.js";export{a as openWalkthrough,o as walkthrough};
