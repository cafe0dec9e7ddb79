function a(){for(let a of o.games)s(a,m)}import{d as s,M as o}from"./page.js";import*as r from"../../wasm/boards.js";var m=r;export{a as addEveryGamesBoards};
