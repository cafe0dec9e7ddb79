import{n as p}from"./page.js";function a(a){p||import("./supply-V5ZQNTLF.js").then(({prepare:p})=>p(a)).catch(()=>{})}export{a};
