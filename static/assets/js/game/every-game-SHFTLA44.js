import{a as o}from"./chunk-AN57BDC7.js";import"./page.js";export{o as addEveryGamesBoards};
