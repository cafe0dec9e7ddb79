import{a,b as s}from"./chunk-I7ZZCHII.js";import"./page.js";export{a as addEveryGamesBoards,s as miniatureOf};
