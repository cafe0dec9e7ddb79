import{a,b as s}from"./chunk-XVXSUTYT.js";import"./page.js";export{a as addEveryGamesBoards,s as miniatureOf};
