import{a,b as s,c as p}from"./chunk-SHPHUU74.js";import"./chunk-2C7IL4PL.js";import"./page.js";export{s as nextPuzzle,a as prepare,p as stopMaking};
