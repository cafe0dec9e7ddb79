import{a,b as s,c as p}from"./chunk-MPBM2ZBW.js";import"./chunk-ANCFL3AY.js";import"./page.js";export{s as nextPuzzle,a as prepare,p as stopMaking};
