import{a as o,b as a}from"./chunk-EPR4TS5G.js";import"./chunk-7CADBZVW.js";import"./chunk-2JCMGLZ5.js";import"./page.js";export{o as openWalkthrough,a as walkthrough};
