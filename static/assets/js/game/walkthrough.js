import{a,b as o}from"./chunk-73TQLM32.js";import"./chunk-QFN4FPUR.js";import"./page.js";export{a as openWalkthrough,o as walkthrough};
