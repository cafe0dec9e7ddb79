function a(){for(let a of s.games)o(a,m)}import{O as o,lt as s}from"./page.js";import*as r from"../../wasm/boards.js";var m=r;export{a};
