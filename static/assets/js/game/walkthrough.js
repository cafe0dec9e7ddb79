import{a as o,b as a}from"./chunk-YBX327JM.js";import"./chunk-GVWXRMAI.js";import"./chunk-YYMZ67EC.js";import"./page.js";export{o as openWalkthrough,a as walkthrough};
