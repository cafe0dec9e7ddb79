// A puzzle's geometry and clues, and the rules that can be seen to be broken. Nothing here solves.

/** @import {Cage, Game, Puzzle, Shown} from "../types.js" */

/** @param {number} length */
export const range = (length) => [...Array(length).keys()];

/** @param {number} digit */
export const bit = (digit) => 1 << (digit - 1);

/** @param {number} bits */
export const digitsIn = (bits) => range(10).filter((digit) => digit && bits & bit(digit));

/** @type {(cell: number, size: number) => [row: number, column: number]} */
export const place = (cell, size) => [Math.floor(cell / size), cell % size];

/**
 * @param {Game} game
 * @param {string} text Its canonical text.
 * @returns {Puzzle}
 */
export function parsePuzzle(game, text) {
  const clues = game.notation.read(text);
  const { size, boxes, cages } = clues;
  const cells = range(size * size);
  const rows = range(size).map((row) => cells.slice(row * size, (row + 1) * size));
  const columns = range(size).map((column) => rows.map((row) => row[column]));
  const strictCages = cages.filter((cage) => cage.forbidsRepeats).map((cage) => cage.cells);
  const groups = [...boxes, ...rows, ...columns, ...strictCages];
  const peers = cells.map((cell) => {
    const own = groups.filter((group) => group.includes(cell));
    return [...new Set(own.flat())].filter((other) => other !== cell);
  });
  const cageOf = cells.map((cell) => cages.find((cage) => cage.cells.includes(cell)));
  return { game: game.id, text, ...clues, cageOf, peers };
}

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

/** @type {(puzzle: Puzzle, digits: number[], cell: number) => boolean} */
const repeats = (puzzle, digits, cell) => puzzle.peers[cell].some((peer) => digits[peer] === digits[cell]);

/**
 * The cells that repeat a digit, or are in a full cage that misses its target.
 * @param {Puzzle} puzzle
 * @param {number[]} digits
 */
export function conflicts(puzzle, digits) {
  const repeated = range(digits.length).filter((cell) => digits[cell] && repeats(puzzle, digits, cell));
  return [...repeated, ...puzzle.cages.filter((cage) => misses(cage, digits)).flatMap((cage) => cage.cells)];
}

/** @type {(cage: Cage, digits: number[]) => boolean} */
function misses({ cells, isMetBy }, digits) {
  const values = cells.map((cell) => digits[cell]);
  return values.every(Boolean) && !isMetBy(values);
}
