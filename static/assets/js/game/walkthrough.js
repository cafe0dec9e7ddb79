import{a,b as o}from"./chunk-WMO6A6UX.js";import"./chunk-GYOLPGLD.js";import"./page.js";export{a as openWalkthrough,o as walkthrough};
