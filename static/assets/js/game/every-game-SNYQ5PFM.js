import{a,b as s}from"./chunk-GYHWQQ6R.js";import"./page.js";export{a as addEveryGamesBoards,s as miniatureOf};
