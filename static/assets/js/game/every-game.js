import{a,b as s}from"./chunk-2VK2ZFKM.js";import"./page.js";export{a as addEveryGamesBoards,s as miniatureOf};
