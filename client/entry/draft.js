// A puzzle that is being entered, as it is stored. Each size of each game has one.

/** @import {Game} from "../types.js" */
import { range } from "../board/digits.js";
import { play } from "../board/moves.js";
import { puzzleOf } from "../board/puzzle.js";
import { read, saveFrom, write } from "../record/storage.js";

/**
 * @typedef {{cells: number[], sign: string, target: number}} DraftCage With "" and 0 for what is not yet typed.
 * @typedef {{givens: number[], entries: number[], cages: DraftCage[]}} Contents `entries` are the player's own digits.
 * @typedef {"cages" | "givens" | "entries"} Mode Which of those the keys change.
 * @typedef {Partial<Contents> & {cursor: number, mode: Mode}} Change What to put back, and where the player was.
 * @typedef {Contents & {undo: Change[], redo: Change[]}} Draft
 */

const STEPS_OF_UNDO = 100;
export const TARGET_LIMIT = 100_000_000;

/** @type {(size: number) => Contents} */
export function emptyContents(size) {
  const blanks = () => range(size * size).fill(0);
  return { givens: blanks(), entries: blanks(), cages: [] };
}

/** @type {(value: any, limit: number) => boolean} */
const isBelow = (value, limit) => Number.isInteger(value) && value >= 0 && value < limit;

/**
 * Storage can hold anything.
 * @type {(value: any, size: number) => boolean}
 */
function isContents({ givens, entries, cages }, size) {
  const isGrid = (/** @type {any} */ digits) =>
    Array.isArray(digits) && digits.length === size * size && digits.every((each) => isBelow(each, size + 1));
  const isCage = (/** @type {any} */ cage) =>
    Array.isArray(cage?.cells) &&
    cage.cells.length > 0 &&
    isBelow(cage.target, TARGET_LIMIT) &&
    /^[+−×÷?]?$/.test(cage.sign);
  if (!isGrid(givens) || !isGrid(entries) || !Array.isArray(cages) || !cages.every(isCage)) return false;
  const cells = cages.flatMap((cage) => cage.cells);
  return cells.every((cell) => isBelow(cell, size * size)) && new Set(cells).size === cells.length;
}

/** @type {(game: Game, size: number) => Draft} */
export function readDraft(game, size) {
  const stored = read(game, `draft:${size}`);
  if (!stored || !isContents(stored, size))
    return { ...emptyContents(size), undo: [], redo: [], ...typedGivens(game, size) };
  const isChange = (/** @type {any} */ change) =>
    isBelow(change?.cursor, size * size) && isContents({ ...stored, ...change }, size);
  const [undo, redo] = [stored.undo, stored.redo].map((list) =>
    Array.isArray(list) ? list.filter(isChange) : [],
  );
  return { givens: stored.givens, entries: stored.entries, cages: stored.cages, undo, redo };
}

/** @type {(game: Game, size: number, draft: Draft) => void} */
export function writeDraft(game, size, draft) {
  const isStored = write(game, `draft:${size}`, { ...draft, undo: draft.undo.slice(-STEPS_OF_UNDO) });
  if (isStored) write(game, typedName(size));
}

/** @param {number} size */
const typedName = (size) => (size === 9 ? "typed" : `typed:${size}`);

/**
 * A draft of givens alone may be stored in the shape of a game.
 * @type {(game: Game, size: number) => Partial<Draft>}
 */
function typedGivens(game, size) {
  const save = saveFrom(game, read(game, typedName(size)));
  if (save?.digits.length !== size * size) return {};
  const puzzle = puzzleOf(game, save.puzzle);
  /** @type {Change[]} */
  const undo = [];
  for (let state = play(puzzle, save, { type: "undo" }), left = save.undo.length; left > 0; left--) {
    undo.unshift({
      givens: state.digits,
      cursor: Math.min(state.digits.findLastIndex(Boolean) + 1, size * size - 1),
      mode: "givens",
    });
    state = play(puzzle, state, { type: "undo" });
  }
  return { givens: save.digits, undo };
}
