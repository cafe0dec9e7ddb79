import{a,b as s,c as p}from"./chunk-XLI44BVL.js";import"./chunk-C6IRSHRJ.js";import"./page.js";export{s as nextPuzzle,a as prepare,p as stopMaking};
