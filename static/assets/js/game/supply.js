import{a,b as s,c as p}from"./chunk-ABUR4VLD.js";import"./chunk-KNT6M72W.js";import"./page.js";export{s as nextPuzzle,a as prepare,p as stopMaking};
