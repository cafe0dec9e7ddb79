import{n as p}from"./page.js";function a(a){p||import("./supply.js").then(({prepare:p})=>p(a)).catch(()=>{})}export{a};
