import{a,b as s}from"./chunk-P5XKNP3V.js";import"./page.js";export{a as addEveryGamesBoards,s as miniatureOf};
