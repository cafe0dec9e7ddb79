// "Fill in candidates": the digits that a cell's peers allow, its cage's clue, and each rule that it lies on.

/** @import {Scene} from "../game/scene.js" */
/** @import {Exports} from "../solver/wasm.js" */
/** @import {Move, Puzzle} from "../types.js" */
import { pencilIn, releaseCageNotes } from "../board/moves.js";
import { legal } from "../board/puzzle.js";
import { edit, isInPlay } from "../game/scene.js";
import { say } from "../language/words.js";
import { game } from "../site/data.js";
import { NotLoaded } from "../site/download.js";
import { moduleFor } from "../solver/modules.js";
import { callLoaded, loadWasm } from "../solver/wasm.js";

/** @param {Scene} scene */
export async function fillCandidates(scene) {
  const { puzzle } = scene.session;
  const hasClues = game.hasCages || game.hasRules;
  const solver = hasClues ? await solverIfItLoads() : undefined;
  // The player may have moved on while it loaded.
  if (scene.page.scene !== scene || !isInPlay(scene)) return;
  edit(scene, withCandidates(puzzle, solver));
  if (hasClues && !solver)
    scene.aside = [say(game.hasRules ? "rules.not_in_candidates" : "position.without_cages")];
}

async function solverIfItLoads() {
  try {
    return await loadWasm(moduleFor("working", game.id));
  } catch (error) {
    if (!(error instanceof NotLoaded)) throw error;
    return undefined;
  }
}

/**
 * What a cage rules out is struck, as if by a hint, so that no hint removes it again. Where that rests on
 * an entry, which may be wrong, it is cleared as well, and so returns when the entry goes.
 * @param {Puzzle} puzzle
 * @param {Exports} [solver] The module `working`. Without it, only a cell's peers rule anything out.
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
 * For each cell, the digits that its cage's clue leaves it, going by the digits in that cage; and that its rules
 * leave it, going by the givens.
 * @type {(puzzle: Puzzle, digits: number[], solver?: Exports) => number[]}
 */
const fitting = ({ text, size }, digits, solver) =>
  solver
    ? callLoaded(solver, "fitting", game.id, text, digits.join("")).digits
    : digits.map(() => (1 << size) - 1);
