import{a,b as s,c as p}from"./chunk-PSYGJA6Y.js";import"./chunk-7E2LMO27.js";import"./page.js";export{s as nextPuzzle,a as prepare,p as stopMaking};
