// What the reader and the standard ladder can be asked, beyond a hint. Each gives nothing for a puzzle past the limit on work.

/** @import {Layers} from "../board/layers.js" */
/** @import {Analysis, Named, Puzzle, Reading, Step, Ways, Working} from "../types.js" */
import { moduleFor } from "./modules.js";
import { boardArguments, call } from "./wasm.js";

/** @type {(name: string, ...request: string[]) => Promise<any>} */
const ask = (name, ...request) => call(moduleFor("working", request[0]), name, ...request);

/** @type {(text: string) => Promise<Reading>} */
export const readPuzzles = (text) => call("reader", "read", text);

/** @type {(puzzle: Named) => Promise<Analysis | undefined>} */
export const analyse = ({ game, text }) => ask("analyse", game, text);

/** @type {(puzzle: Named) => Promise<{steps: Step[]} | undefined>} */
export const allSteps = ({ game, text }) => ask("walkthrough", game, text);

/**
 * Every instance of a step's rung, in the position where the step is taken.
 * @type {(puzzle: Puzzle, step: Step) => Promise<{steps: Step[]} | undefined>}
 */
export const instancesLike = (puzzle, step) => ask("instances", ...rungArguments(puzzle, step));

/**
 * The same instances, each with its working.
 * @type {(puzzle: Puzzle, step: Step) => Promise<{steps: {facts: Step["facts"], working: Working}[]} | undefined>}
 */
export const workingsLike = (puzzle, step) => ask("workings", ...rungArguments(puzzle, step));

/**
 * What a cage can still be, and the candidates that this goes by.
 * @type {(puzzle: Named, board: Pick<Layers, "digits" | "struck" | "removed">, cage: number) =>
 *   Promise<{ways: Ways, candidates: number[], working: Working} | undefined>}
 */
export const waysLeft = ({ game, text }, board, cage) =>
  ask("cage", game, text, ...boardArguments(board), `${cage}`);

/** @type {(puzzle: Puzzle, step: Step) => string[]} */
export function rungArguments({ game, text, size }, { digits, candidates, rung }) {
  const struck = candidates.map((left) => ((1 << size) - 1) & ~left);
  return [game, text, ...boardArguments({ digits, struck, removed: struck.map(() => 0) }), rung];
}
