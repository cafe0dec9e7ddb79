import{a,b as s,c as p}from"./chunk-ZB3W44AF.js";import"./chunk-CHHNI6HZ.js";import"./page.js";export{s as nextPuzzle,a as prepare,p as stopMaking};
