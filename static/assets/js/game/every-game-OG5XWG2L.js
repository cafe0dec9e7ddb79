import{a as o}from"./chunk-6QH3WVIM.js";import"./page.js";export{o as addEveryGamesBoards};
