// The upper ladder's module, called directly, since Node has no web workers.

import { client } from "./client.js";

/** The exports of `game`'s page that tests of the upper ladder need, and of any further modules. */
export async function upperLadder(game, ...names) {
  const modules = await client(game)(
    "solver/wasm",
    "solver/modules",
    "board/moves",
    "hints/sentence",
    "solver/standard",
    "hints/argument",
    ...names,
  );
  const { call, loadWasm, boardArguments, rungArguments, puzzleOf } = modules;
  const module = modules.moduleFor("upper", game);
  const reports = [];
  await loadWasm(module, { worker: { progress: (...report) => reports.push(report) } });
  const upper = {
    reports,
    analyse: ({ text }) => call(module, "grade", game, text),
    steps: async ({ text }) => (await call(module, "walkthrough", game, text)).steps,
    hint: ({ text }, board, solution) => call(module, "hint", game, text, ...boardArguments(board), solution),
    /** In the position where `step` is taken. */
    instances: async (puzzle, step, rung) =>
      (await call(module, "instances", ...rungArguments(puzzle, { ...step, rung }))).steps,
  };
  return { ...modules, upper, parse: (text) => puzzleOf(modules.game, text) };
}
