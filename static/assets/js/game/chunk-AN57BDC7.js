import{H as r,h as o}from"./page.js";import*as a from"../../wasm/boards.js";function s(){for(let m of o.games)r(m,a)}export{s as a};
