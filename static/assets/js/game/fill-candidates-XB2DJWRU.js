import{Da as a}from"./page.js";function t(t){a(t,{type:"candidates"})}export{t as fillCandidates};
