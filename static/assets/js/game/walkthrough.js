import{a,b as o}from"./chunk-COLTPRIF.js";import"./chunk-SKLXJZXU.js";import"./page.js";export{a as openWalkthrough,o as walkthrough};
