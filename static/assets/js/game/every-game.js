import{a,b as s}from"./chunk-OMWUITTG.js";import"./page.js";export{a as addEveryGamesBoards,s as miniatureOf};
