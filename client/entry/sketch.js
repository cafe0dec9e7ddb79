// What Rust makes of a draft: its board, and what is missing or cannot be.

/** @import {Exports} from "../solver/wasm.js" */
/** @import {Diagram, Game} from "../types.js" */
/** @import {Contents} from "./draft.js" */
import { site } from "../site/data.js";
import { callLoaded } from "../solver/wasm.js";

/**
 * @typedef {object} Rules What can be entered of a game's puzzles.
 * @property {number[]} sizes
 * @property {number} usualSize
 * @property {0 | 1} takesGivens
 * @property {string[]} signs Those that a cage chooses among. With none, it is a sum.
 *
 * @typedef {{key: string, cells: number[], least?: number, most?: number}} CageFault
 *
 * @typedef {object} Findings
 * @property {number[]} uncaged
 * @property {number[]} repeats
 * @property {CageFault[]} faults
 * @property {number} [total] Of the sums, if they have to come to `needed`.
 * @property {number} [needed]
 * @property {string} [text] The canonical text, once every cell that needs a cage has a sound one.
 *
 * @typedef {Diagram & Findings} Sketch
 */

/** Rules cannot be typed, so a game that has them is only pasted. */
export const typedGames = site.games.filter(({ hasRules }) => !hasRules);

/** @type {(wasm: Exports, game: Game) => Rules} */
export const rulesOf = (wasm, game) => callLoaded(wasm, "rules", game.id);

/** @type {(wasm: Exports, game: Game, size: number, contents: Contents) => Sketch} */
export function sketchOf(wasm, game, size, { givens, entries, cages }) {
  const listed = cages.map(({ cells, sign, target }) => `${cells}:${sign}:${target}`);
  return callLoaded(wasm, "draft", game.id, `${size}`, givens.join(""), entries.join(""), ...listed);
}
