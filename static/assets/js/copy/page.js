import{c as a,d as e,e as o}from"./chunk-4JR4NZ3J.js";export{o as lookAfter,e as offerToLeave,a as welcomeBack};
