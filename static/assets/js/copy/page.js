import{c as a,d as e,e as o}from"./chunk-XGKRY4AC.js";export{o as lookAfter,e as offerToLeave,a as welcomeBack};
