// Answers one text with the puzzles in it and the first one's analysis, or with nothing on failure.

import { call } from "../solver/wasm.js";

/** `modules` has the module for each game that may be found. */
self.onmessage = async ({ data: { text, modules, diagnoses } }) => {
  try {
    const found = await call("reader", "read", text);
    const [puzzle] = found.puzzles ?? [];
    const module = modules[puzzle?.game];
    const ask = (/** @type {string} */ name) => call(module, name, puzzle.game, puzzle.text);
    const analysis = module && (await ask("analyse"));
    const needsDiagnosis = diagnoses && analysis && analysis.solutions !== 1;
    postMessage({ ...found, analysis, diagnosis: needsDiagnosis ? await ask("diagnose") : undefined });
  } catch {
    postMessage(undefined);
  }
};
