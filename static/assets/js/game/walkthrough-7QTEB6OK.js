import{a,b as o}from"./chunk-HGXUPNXJ.js";import"./chunk-7KAPDPXG.js";import"./page.js";export{a as openWalkthrough,o as walkthrough};
