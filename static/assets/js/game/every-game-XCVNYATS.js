import{a as o,b as r}from"./chunk-R2WJA6FW.js";import"./page.js";export{o as addEveryGamesBoards,r as miniatureOf};
