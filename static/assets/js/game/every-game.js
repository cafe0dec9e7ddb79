import{a,b as s}from"./chunk-YZ62F4B7.js";import"./page.js";export{a as addEveryGamesBoards,s as miniatureOf};
