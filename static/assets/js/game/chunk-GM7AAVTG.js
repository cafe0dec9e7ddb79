import{lt as a}from"./page.js";var s=(s,e)=>a.games.some(a=>a.id===e&&a.hasRules)?`${e}-full`:s;export{s as a};
