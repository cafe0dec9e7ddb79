import{a,b as o}from"./chunk-77727MGV.js";import"./chunk-5T6WJVB5.js";import"./page.js";export{a as openWalkthrough,o as walkthrough};
