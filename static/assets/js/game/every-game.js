import{a,b as s}from"./chunk-LPIPFHNP.js";import"./page.js";export{a as addEveryGamesBoards,s as miniatureOf};
