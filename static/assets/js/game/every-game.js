import{a,b as s}from"./chunk-ZHCQQNCW.js";import"./page.js";export{a as addEveryGamesBoards,s as miniatureOf};
