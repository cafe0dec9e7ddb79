import{a,b as s,c as p}from"./chunk-QFMN2NSL.js";import"./chunk-3GE2PJC3.js";import"./page.js";export{s as nextPuzzle,a as prepare,p as stopMaking};
