import{a as s,b as a,c as e}from"./chunk-5UYGQ5MM.js";import"./chunk-5HLLO47F.js";import"./page.js";export{e as nextStep,s as openNewGame,a as openUnsolved};
