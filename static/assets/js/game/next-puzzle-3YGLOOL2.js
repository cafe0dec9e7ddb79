import{a as s,b as a,c as e}from"./chunk-DZDBF7LJ.js";import"./chunk-ZW6KK5NK.js";import"./page.js";export{e as nextStep,s as openNewGame,a as openUnsolved};
