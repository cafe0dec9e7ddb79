import{a,b as s}from"./chunk-XPWE2JJE.js";import"./page.js";export{a as addEveryGamesBoards,s as miniatureOf};
