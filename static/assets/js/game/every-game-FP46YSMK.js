import{a,b as s}from"./chunk-VAJTTTGB.js";import"./page.js";export{a as addEveryGamesBoards,s as miniatureOf};
