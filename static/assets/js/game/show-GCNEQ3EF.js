import{b as s,c as o}from"./chunk-54F3OOA7.js";import"./chunk-VQVT7H2R.js";import"./chunk-5WLMDMQJ.js";import"./page.js";export{o as crossOff,s as showCombinations};
