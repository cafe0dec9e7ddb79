import{a as o,b as r}from"./chunk-SKQE4LRP.js";import"./page.js";export{o as addEveryGamesBoards,r as miniatureOf};
