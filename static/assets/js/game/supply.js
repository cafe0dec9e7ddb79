import{a,b as s,c as p}from"./chunk-WLPAHNBP.js";import"./chunk-L6UTFO7S.js";import"./page.js";export{s as nextPuzzle,a as prepare,p as stopMaking};
