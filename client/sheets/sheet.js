// The puzzles that were made last. They are stored, so that after a reload the key still fits what was printed.

/** @import {Game, Level, Puzzle} from "../types.js" */
/** @import {Solved} from "./making.js" */
import { puzzleOf } from "../board/puzzle.js";
import { read, write } from "../record/storage.js";
import { game as pagesGame, site } from "../site/data.js";

/**
 * @typedef {{game: string, level: string, puzzles: Solved[]}} StoredSheet
 * @typedef {{game: Game, level: Level, puzzles: {puzzle: Puzzle, solution: number[]}[]}} Sheet It has a puzzle at least.
 */

/**
 * Nothing if it is damaged, or if the site no longer has its game or level.
 * @type {(stored: StoredSheet) => Sheet | undefined}
 */
function sheetFrom(stored) {
  try {
    const game = site.games.find(({ id }) => id === stored.game);
    const level = game?.levels.find(({ id }) => id === stored.level);
    if (!game || !level) return undefined;
    const puzzles = stored.puzzles.map(({ text, solution }) => ({
      puzzle: puzzleOf(game, text),
      solution: [...solution].map(Number),
    }));
    const isWhole = puzzles.every(
      ({ puzzle, solution }) => solution.length === puzzle.givens.length && solution.every(Boolean),
    );
    return puzzles.length && isWhole ? { game, level, puzzles } : undefined;
  } catch {
    return undefined;
  }
}

export const lastSheet = () => sheetFrom(read(pagesGame, "sheet"));

/** @param {StoredSheet} made */
export function keepSheet(made) {
  write(pagesGame, "sheet", made);
  return sheetFrom(made);
}
