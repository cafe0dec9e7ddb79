import{a as s,b as a,c as e}from"./chunk-GZH44FGE.js";import"./chunk-2KSBEOPP.js";import"./page.js";export{e as nextStep,s as openNewGame,a as openUnsolved};
