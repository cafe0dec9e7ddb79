import{a,b as s}from"./chunk-R2WJA6FW.js";import"./page.js";export{a as addEveryGamesBoards,s as miniatureOf};
