import{a,b as o}from"./chunk-3NQ4DJMX.js";import"./chunk-5WLMDMQJ.js";import"./page.js";export{a as openWalkthrough,o as walkthrough};
