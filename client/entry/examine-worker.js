// Answers one text with the puzzles in it and the first one's analysis, or with nothing on failure.

import { analyse, diagnose, readPuzzles } from "../solver/standard.js";
import { loadWasm } from "../solver/wasm.js";

self.onmessage = async ({ data: { text, diagnoses } }) => {
  try {
    const [found] = await Promise.all([readPuzzles(text), loadWasm("working")]);
    const analysis = found.fault ? undefined : await analyse(found.puzzles[0]);
    const needsDiagnosis = diagnoses && analysis && analysis.solutions !== 1;
    postMessage({
      ...found,
      analysis,
      diagnosis: needsDiagnosis ? await diagnose(found.puzzles[0]) : undefined,
    });
  } catch {
    postMessage(undefined);
  }
};
