import{a as s,b as a,c as p}from"./chunk-GCKEL5HR.js";import"./chunk-ABJAWP6B.js";import"./chunk-RQZVFDLO.js";import"./page.js";export{a as nextPuzzle,s as prepare,p as stopMaking};
