import{a as o,b as a}from"./chunk-BK2RDADN.js";import"./chunk-DZ3I55OZ.js";import"./chunk-GM7AAVTG.js";import"./page.js";export{o as openWalkthrough,a as walkthrough};
