import{a as s,b as a,c as e}from"./chunk-JCRX5UOQ.js";import"./chunk-OXHD2YSK.js";import"./page.js";export{e as nextStep,s as openNewGame,a as openUnsolved};
