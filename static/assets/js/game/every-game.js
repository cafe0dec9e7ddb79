import{a}from"./chunk-QO24WR6E.js";import"./page.js";export{a as addEveryGamesBoards};
