import{a,b as s}from"./chunk-CL3IXH72.js";import"./page.js";export{a as addEveryGamesBoards,s as miniatureOf};
