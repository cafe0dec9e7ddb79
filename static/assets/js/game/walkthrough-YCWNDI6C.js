import{a,b as o}from"./chunk-UPU27JEB.js";import"./chunk-AMBF7PGV.js";import"./page.js";export{a as openWalkthrough,o as walkthrough};
