import{a,b as s}from"./chunk-MLUHIFXV.js";import"./page.js";export{a as addEveryGamesBoards,s as miniatureOf};
