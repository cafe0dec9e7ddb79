import{a,b as s}from"./chunk-IGUN2DFC.js";import"./page.js";export{a as addEveryGamesBoards,s as miniatureOf};
