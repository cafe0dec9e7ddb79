import{a,b as s}from"./chunk-5I45HXQ2.js";import"./page.js";export{a as addEveryGamesBoards,s as miniatureOf};
