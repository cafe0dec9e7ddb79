import{c as a,d as e,e as o}from"./chunk-XXX2BMVV.js";export{o as lookAfter,e as offerToLeave,a as welcomeBack};
