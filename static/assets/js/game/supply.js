import{P as a,Q as s,R as p}from"./chunk-4DGTY2P4.js";import"./page.js";export{s as nextPuzzle,a as prepare,p as stopMaking};
