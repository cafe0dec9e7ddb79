import{c as a,d as e,e as o}from"./chunk-B6TJK26N.js";export{o as lookAfter,e as offerToLeave,a as welcomeBack};
