import{a,b as o}from"./chunk-CKVZHUMU.js";import"./chunk-A3OWCBDY.js";import"./page.js";export{a as openWalkthrough,o as walkthrough};
