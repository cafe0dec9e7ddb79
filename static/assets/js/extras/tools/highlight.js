// Lighting the cells that can take one digit, and those with two candidates.

/** @import {Session} from "../../play/session.js" */
import { game } from "../../play/page.js";
import { bit, digitsIn, legal, range } from "../../play/puzzle.js";
import { read, write } from "../../play/storage.js";
import { openDigits } from "../position.js";

/** @typedef {{digit: number, pairs: boolean}} Highlight A digit of 0 is none. */

/**
 * It is kept for one puzzle, so that the next does not open lit.
 * @type {(session: Session) => Highlight}
 */
export function highlightOf({ id, puzzle }) {
  const stored = read(game, "highlight");
  if (stored?.id !== id) return { digit: 0, pairs: false };
  return {
    digit: range(puzzle.size + 1).includes(stored.digit) ? stored.digit : 0,
    pairs: stored.pairs === true,
  };
}

/** @type {(session: Session, changes: Partial<Highlight>) => void} */
export function changeHighlight(session, changes) {
  write(game, "highlight", { id: session.id, ...highlightOf(session), ...changes });
}

/**
 * A cell goes by its notes where it has any, and otherwise by the digits that are still open there.
 * @type {(session: Session, cell: number) => number}
 */
function candidatesOf({ puzzle, save }, cell) {
  if (save.digits[cell]) return 0;
  if (!save.notes[cell]) return openDigits(puzzle, save, cell);
  return (save.notes[cell] | save.corners[cell]) & legal(puzzle, save.digits, cell);
}

/** @type {(session: Session, highlight: Highlight) => {withDigit: number[], withPair: number[]}} */
export function litCells(session, { digit, pairs }) {
  const cells = range(session.puzzle.givens.length);
  return {
    withDigit: cells.filter((cell) => digit && candidatesOf(session, cell) & bit(digit)),
    withPair: cells.filter((cell) => pairs && digitsIn(candidatesOf(session, cell)).length === 2),
  };
}
