function p(p){a||import("./supply.js").then(({prepare:a})=>a(p)).catch(()=>{})}import{ct as a}from"./page.js";export{p as a};
