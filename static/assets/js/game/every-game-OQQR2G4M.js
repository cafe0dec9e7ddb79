import{a,b as s}from"./chunk-MB6CSB34.js";import"./page.js";export{a as addEveryGamesBoards,s as miniatureOf};
