import{a,b as s}from"./chunk-AYJDTQJF.js";import"./page.js";export{a as addEveryGamesBoards,s as miniatureOf};
