import{a,b as o}from"./chunk-CVVM5WJV.js";import"./chunk-F7ZXIDKN.js";import"./page.js";export{a as openWalkthrough,o as walkthrough};
