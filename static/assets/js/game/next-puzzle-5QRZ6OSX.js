import{a as s,b as a,c as e}from"./chunk-RF5LUC42.js";import"./chunk-TMVUG5BS.js";import"./page.js";export{e as nextStep,s as openNewGame,a as openUnsolved};
