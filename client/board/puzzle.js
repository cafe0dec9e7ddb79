// A puzzle's board, which Rust works out, and the digits that can be seen to break its rules.

/** @import {Exports} from "../solver/wasm.js" */
/** @import {Diagram, Game, Puzzle, Shape, Shown} from "../types.js" */
import { callLoaded } from "../solver/wasm.js";
import { bit } from "./digits.js";

/** By each game's id, the module that answers for its boards. @type {Record<string, Exports>} */
const modules = {};
/** Checking a save needs its board, and saves are read often. @type {Map<string, Puzzle>} */
const known = new Map();

/** @param {Game} game */
export const hasBoards = (game) => game.id in modules;

/** @type {(game: Game, module: Exports) => void} */
export function takeBoardsFrom(game, module) {
  modules[game.id] ??= module;
}

/**
 * Throws a `SyntaxError` if the text is not one of the game's puzzles.
 * @type {(game: Game, text: string) => Puzzle}
 */
export function puzzleOf(game, text) {
  const name = `${game.id} ${text}`;
  const puzzle = known.get(name) ?? workOut(game.id, text);
  known.set(name, puzzle);
  return puzzle;
}

/** @type {(game: string, text: string) => Puzzle} */
function workOut(game, text) {
  /** @type {Diagram} */
  const diagram = callLoaded(modules[game], "board", game, text);
  const cageOf = diagram.givens.map((_, cell) => diagram.cages.find((cage) => cage.cells.includes(cell)));
  return { game, text, ...diagram, cageOf };
}

/**
 * The cells that repeat a digit, or are in a full cage that misses its target.
 * @type {(puzzle: Puzzle, digits: number[]) => number[]}
 */
export const conflicts = ({ game, text }, digits) =>
  callLoaded(modules[game], "conflicts", game, text, digits.join("")).cells;

/**
 * Only the boards of `every-game.js` have one.
 * @type {(puzzle: Puzzle) => {shapes: Shape[], markings?: string}}
 */
export const miniatureOf = ({ game, text }) => callLoaded(modules[game], "miniature", game, text);

/**
 * The digits that no peer of the cell has.
 * @type {(puzzle: Puzzle, digits: number[], cell: number) => number}
 */
export function legal({ peers, size }, digits, cell) {
  const filled = peers[cell].filter((peer) => digits[peer]);
  return filled.reduce((left, peer) => left & ~bit(digits[peer]), (1 << size) - 1);
}

/**
 * The digits that only the player's own entries keep out of the cell.
 * @type {(puzzle: Puzzle, digits: number[], cell: number) => number}
 */
export const blockedByEntries = (puzzle, digits, cell) =>
  legal(puzzle, puzzle.givens, cell) & ~legal(puzzle, digits, cell);

/**
 * For each cell, the notes that a placed digit rules out. An entry that is in doubt rules nothing out.
 * @type {(puzzle: Puzzle, shown: Shown, doubted: number[]) => number[]}
 */
export function impossibleNotes(puzzle, { digits, notes }, doubted) {
  const trusted = digits.map((digit, cell) => (doubted.includes(cell) ? puzzle.givens[cell] : digit));
  return notes.map((noted, cell) => noted && noted & ~legal(puzzle, trusted, cell));
}
