// "Fill in candidates": the digits that a cell's peers allow, and its cage's clue.

/** @import {Scene} from "../game/scene.js" */
/** @import {Exports} from "../solver/wasm.js" */
/** @import {Move, Puzzle} from "../types.js" */
import { pencilIn, releaseCageNotes } from "../board/moves.js";
import { legal } from "../board/puzzle.js";
import { edit, isInPlay } from "../game/scene.js";
import { say } from "../language/words.js";
import { NotLoaded } from "../site/download.js";
import { moduleFor } from "../solver/modules.js";
import { callLoaded, loadWasm } from "../solver/wasm.js";

/** @param {Scene} scene */
export async function fillCandidates(scene) {
  const { puzzle } = scene.session;
  const hasCages = puzzle.cages.length > 0;
  const solver = hasCages ? await solverIfItLoads(puzzle) : undefined;
  // The player may have moved on while it loaded.
  if (scene.page.scene !== scene || !isInPlay(scene)) return;
  edit(scene, withCandidates(puzzle, solver));
  if (hasCages && !solver) scene.aside = [say("position.without_cages")];
}

/** @param {Puzzle} puzzle */
async function solverIfItLoads({ game }) {
  try {
    return await loadWasm(moduleFor("working", game));
  } catch (error) {
    if (!(error instanceof NotLoaded)) throw error;
    return undefined;
  }
}

/**
 * What a cage rules out is struck, as if by a hint, so that no hint removes it again. Where that rests on
 * an entry, which may be wrong, it is cleared as well, and so returns when the entry goes.
 * @param {Puzzle} puzzle
 * @param {Exports} [solver] The module `working`. Without it, cages' clues rule nothing out.
 * @returns {Move}
 */
export const withCandidates = (puzzle, solver) => ({
  type: "custom",
  make(layers) {
    const { digits, removed, struck, clearedNotes } = layers;
    const byClues = fitting(puzzle, puzzle.givens, solver);
    const byEntries = fitting(puzzle, digits, solver);
    for (const cell of digits.keys()) {
      if (digits[cell]) continue;
      // What a hint proved stays out. The player's own removals may be slips, so they come back.
      removed[cell] = 0;
      releaseCageNotes(layers, cell);
      const possible = legal(puzzle, puzzle.givens, cell);
      struck[cell] |= possible & ~byClues[cell];
      const doubtful = possible & ~struck[cell] & ~byEntries[cell];
      pencilIn(puzzle, layers, cell, legal(puzzle, digits, cell) & ~struck[cell] & ~doubtful);
      struck[cell] |= doubtful;
      clearedNotes[cell] |= doubtful;
    }
  },
});

/**
 * For each cell, the digits that its cage's clue leaves it, going by the digits in that cage.
 * @type {(puzzle: Puzzle, digits: number[], solver?: Exports) => number[]}
 */
const fitting = ({ game, text, size }, digits, solver) =>
  solver
    ? callLoaded(solver, "fitting", game, text, digits.join("")).digits
    : digits.map(() => (1 << size) - 1);
