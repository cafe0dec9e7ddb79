import{b as s,c as o}from"./chunk-ZPUDF3PA.js";import"./chunk-EPXJUMEI.js";import"./chunk-66BOFRKF.js";import"./page.js";export{o as crossOff,s as showCombinations};
