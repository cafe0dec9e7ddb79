import{G as r,H as a}from"./chunk-4DGTY2P4.js";import"./page.js";export{a as numberedInTurn,r as practicePuzzle};
