import{a as s,b as a,c as e}from"./chunk-TZNLBGT2.js";import"./chunk-DG4O7KTZ.js";import"./page.js";export{e as nextStep,s as openNewGame,a as openUnsolved};
