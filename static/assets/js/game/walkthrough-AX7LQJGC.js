import{a,b as o}from"./chunk-4T4ZT72V.js";import"./chunk-66BOFRKF.js";import"./page.js";export{a as openWalkthrough,o as walkthrough};
