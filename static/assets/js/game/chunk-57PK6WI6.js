import{n as p}from"./page.js";function a(a){p||import("./supply-TPYJI6UQ.js").then(({prepare:p})=>p(a)).catch(()=>{})}export{a};
