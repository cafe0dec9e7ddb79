function p(p){a||import("./supply.js").then(({prepare:a})=>a(p)).catch(()=>{})}import{ut as a}from"./page.js";export{p as a};
