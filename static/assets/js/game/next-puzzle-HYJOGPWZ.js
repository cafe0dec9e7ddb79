import{a as s,b as a,c as e}from"./chunk-TZQJC5GX.js";import"./chunk-O33SYIWO.js";import"./page.js";export{e as nextStep,s as openNewGame,a as openUnsolved};
