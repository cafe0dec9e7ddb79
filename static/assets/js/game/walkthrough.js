import{a as o,b as a}from"./chunk-EGFU55MQ.js";import"./chunk-62HJGYMF.js";import"./chunk-IHBWFNFJ.js";import"./page.js";export{o as openWalkthrough,a as walkthrough};
