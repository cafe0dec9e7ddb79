// Runs the upper ladder's module, one request at a time, and reports how far it has got.

import { call, loadWasm } from "./wasm.js";

/** @type {(rung: number, candidates: number) => void} */
const progress = (rung, candidates) => postMessage({ progress: { rung, candidates } });

self.onmessage = async ({ data: [module, name, ...request] }) => {
  try {
    await loadWasm(module, { worker: { progress } });
    postMessage({ isLoaded: true });
    postMessage({ isDone: true, answer: await call(module, name, ...request) });
  } catch (error) {
    postMessage({ failure: `${error}` });
  }
};
