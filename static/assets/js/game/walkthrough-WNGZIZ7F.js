import{a,b as o}from"./chunk-BL3JLKWG.js";import"./chunk-AW637UDN.js";import"./page.js";export{a as openWalkthrough,o as walkthrough};
