import{a,b as o}from"./chunk-LZP7OATF.js";import"./chunk-JD2WOCWS.js";import"./page.js";export{a as openWalkthrough,o as walkthrough};
