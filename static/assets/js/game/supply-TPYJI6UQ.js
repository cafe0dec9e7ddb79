import{a as s,b as a,c as p}from"./chunk-FS63PHGX.js";import"./chunk-ZNTFZP57.js";import"./chunk-YCHQTIVG.js";import"./page.js";export{a as nextPuzzle,s as prepare,p as stopMaking};
