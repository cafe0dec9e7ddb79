import{a,b as s}from"./chunk-JPCRKF3Y.js";import"./page.js";export{a as addEveryGamesBoards,s as miniatureOf};
