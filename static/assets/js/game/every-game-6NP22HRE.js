import{a,b as s}from"./chunk-AGQKPEOK.js";import"./page.js";export{a as addEveryGamesBoards,s as miniatureOf};
