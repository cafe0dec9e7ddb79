import{a as o,b as r}from"./chunk-3NQ4DJMX.js";import"./chunk-5WLMDMQJ.js";import"./page.js";export{o as openWalkthrough,r as walkthrough};
