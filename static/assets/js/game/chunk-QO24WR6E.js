function a(){for(let a of s.games)o(a,m)}import{O as o,ct as s}from"./page.js";import*as r from"../../wasm/boards.js";var m=r;export{a};
