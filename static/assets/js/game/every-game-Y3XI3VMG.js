import{a,b as s}from"./chunk-4GRY62TG.js";import"./page.js";export{a as addEveryGamesBoards,s as miniatureOf};
