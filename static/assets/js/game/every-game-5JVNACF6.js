import{a,b as s}from"./chunk-YA3IUH42.js";import"./page.js";export{a as addEveryGamesBoards,s as miniatureOf};
