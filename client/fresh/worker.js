// Answers each order with a puzzle from a random seed, or with nothing on failure.

import { loadWasm } from "../solver/wasm.js";
import { firstPuzzle } from "./seeds.js";

self.onmessage = async ({ data: { module, order } }) => {
  try {
    const [seed] = crypto.getRandomValues(new BigUint64Array(1));
    postMessage(firstPuzzle(await loadWasm(module), order, seed));
  } catch {
    postMessage(undefined);
  }
};
