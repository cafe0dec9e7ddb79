// Answers one text with the puzzles in it and the first one's analysis, or with nothing on failure.

import { analyse } from "../play/solver.js";
import { readPuzzles } from "./questions.js";

self.onmessage = async ({ data: text }) => {
  try {
    const found = await readPuzzles(text);
    postMessage({ ...found, analysis: found.fault ? undefined : await analyse(found.puzzles[0]) });
  } catch {
    postMessage(undefined);
  }
};
