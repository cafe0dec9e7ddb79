import{a,b as s}from"./chunk-XV4CLZNJ.js";import"./page.js";export{a as addEveryGamesBoards,s as miniatureOf};
