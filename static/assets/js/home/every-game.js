function a(){for(let a of s.games)o(a,m)}import{Z as s,l as o}from"./page.js";import*as r from"../../wasm/boards.js";var m=r;export{a as addEveryGamesBoards};
