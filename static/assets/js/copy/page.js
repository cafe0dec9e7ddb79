import{c as a,d as e,e as o}from"./chunk-PN6DIISC.js";export{o as lookAfter,e as offerToLeave,a as welcomeBack};
