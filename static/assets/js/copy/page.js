import{c as a,d as e,e as o}from"./chunk-G52U7SLW.js";export{o as lookAfter,e as offerToLeave,a as welcomeBack};
