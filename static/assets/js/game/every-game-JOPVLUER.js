import{a,b as s}from"./chunk-OVVMU3LR.js";import"./page.js";export{a as addEveryGamesBoards,s as miniatureOf};
