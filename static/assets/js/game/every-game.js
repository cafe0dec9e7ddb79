import{a}from"./chunk-COFFDNBL.js";import"./page.js";export{a as addEveryGamesBoards};
