import{a,b as o}from"./chunk-6K2UEKM3.js";import"./chunk-ECZKAA3E.js";import"./page.js";export{a as openWalkthrough,o as walkthrough};
