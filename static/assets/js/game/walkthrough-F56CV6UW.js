import{a,b as o}from"./chunk-E3WRMDEL.js";import"./chunk-FR7UUAXN.js";import"./page.js";export{a as openWalkthrough,o as walkthrough};
