import{a,b as s,c as p}from"./chunk-TLHNWODH.js";import"./chunk-ZFQPS2HC.js";import"./page.js";export{s as nextPuzzle,a as prepare,p as stopMaking};
