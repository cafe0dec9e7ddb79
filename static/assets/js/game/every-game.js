import{a,b as s}from"./chunk-UWEV5TZH.js";import"./page.js";export{a as addEveryGamesBoards,s as miniatureOf};
