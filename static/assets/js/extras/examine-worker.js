// Answers one text with the puzzles in it and the first one's analysis, or with nothing on failure.

import { loadWasm } from "../play/solver.js";

self.onmessage = async ({ data: text }) => {
  try {
    const [read, solve] = await Promise.all([loadWasm("reader"), loadWasm("play")]);
    const found = read("read", text);
    postMessage({ ...found, analysis: found.puzzles && solve("analyse", found.puzzles[0]) });
  } catch {
    postMessage(undefined);
  }
};
