function a(){for(let a of r.games)o(a,t)}import{x as s,O as o,lt as r}from"./page.js";import*as m from"../../wasm/boards.js";var t=m,e=({game:a,text:o})=>s(t,"miniature",a,o);export{a,e as b};
