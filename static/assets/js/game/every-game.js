import{a,b as s}from"./chunk-RFFWYLGA.js";import"./page.js";export{a as addEveryGamesBoards,s as miniatureOf};
