import{a,b as o}from"./chunk-E7DGNSA3.js";import"./chunk-24IZMQCJ.js";import"./page.js";export{a as openWalkthrough,o as walkthrough};
