// Answers one text with the puzzles in it and the first one's analysis, or with nothing on failure.

import { analyse, readPuzzles } from "../solver/standard.js";
import { loadWasm } from "../solver/wasm.js";

self.onmessage = async ({ data: text }) => {
  try {
    const [found] = await Promise.all([readPuzzles(text), loadWasm("working")]);
    postMessage({ ...found, analysis: found.fault ? undefined : await analyse(found.puzzles[0]) });
  } catch {
    postMessage(undefined);
  }
};
