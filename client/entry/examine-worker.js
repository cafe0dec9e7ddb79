// Answers one text with the puzzles in it and the first one's analysis, or with nothing on failure.

import { call, loadWasm } from "../solver/wasm.js";

/** For each game that may be found, `solvers` has its module and the export that analyses. */
self.onmessage = async ({ data: { text, solvers, diagnoses } }) => {
  try {
    const found = await call("reader", "read", text);
    const [puzzle] = found.puzzles ?? [];
    const solver = solvers[puzzle?.game];
    if (!solver) return postMessage(found);
    await loadWasm(solver.module);
    postMessage({ isLoaded: true });
    const ask = (/** @type {string} */ name) => call(solver.module, name, puzzle.game, puzzle.text);
    const analysis = await ask(solver.analysis);
    const needsDiagnosis = diagnoses && analysis && analysis.solutions !== 1;
    postMessage({
      ...found,
      analysis,
      isFull: (await ask("board")).givens.every(Boolean),
      diagnosis: needsDiagnosis ? await ask("diagnose") : undefined,
    });
  } catch {
    postMessage(undefined);
  }
};
