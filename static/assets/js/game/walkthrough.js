import{M as a,N as o}from"./chunk-4DGTY2P4.js";import"./page.js";export{a as openWalkthrough,o as walkthrough};
