import{a,b as o}from"./chunk-GSOOSBJS.js";import"./chunk-BCVHMOCX.js";import"./page.js";export{a as openWalkthrough,o as walkthrough};
