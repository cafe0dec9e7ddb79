// Where a board differs from the solution, and the way back from there.

/** @import {Layers} from "../board/layers.js" */
/** @import {Move, Puzzle} from "../types.js" */
import { bit, range } from "../board/digits.js";
import { WRITTEN } from "../board/layers.js";
import { applyEdit, copyOf, refill, restoreCandidates } from "../board/moves.js";

/** @type {(digits: number[], solution: number[]) => number[]} */
export const wrongCells = (digits, solution) =>
  range(digits.length).filter((cell) => digits[cell] && digits[cell] !== solution[cell]);

/**
 * The cells whose right digit the player has taken out of the notes.
 * @type {(layers: Layers, solution: number[]) => number[]}
 */
export const wrongRemovals = ({ removed }, solution) =>
  range(removed.length).filter((cell) => removed[cell] & bit(solution[cell]));

/**
 * Goes back to before the first mistake that still stands. A slip that was mended since stays mended.
 * @type {(puzzle: Puzzle, solution: number[]) => Move}
 */
export const rewind = (puzzle, solution) => ({
  type: "custom",
  make(layers, history) {
    const { digits } = layers;
    const latest = copyOf(layers);
    const mistakes = wrongCells(digits, solution);
    let standing = mistakes;
    // A game that was left long ago has lost its history, and may not reach back that far.
    for (let depth = history.length; depth > 0 && standing.length; depth--) {
      applyEdit(layers, history[depth - 1]);
      standing = standing.filter((cell) => digits[cell] === latest.digits[cell]);
    }
    for (const cell of wrongCells(digits, solution)) {
      if (mistakes.includes(cell)) refill(layers, cell, 0);
      else for (const name of WRITTEN) layers[name][cell] = latest[name][cell];
    }
    // Fill in candidates may have struck a right digit on the strength of a wrong entry.
    const removed = layers.removed.map((own, cell) => own | layers.struck[cell]);
    for (const cell of wrongRemovals({ ...layers, removed }, solution).filter((cell) => !digits[cell]))
      restoreCandidates(puzzle, layers, cell);
  },
});
