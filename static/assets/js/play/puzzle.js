// A puzzle's geometry and clues, and the rules that can be seen to be broken. Nothing here solves.

/** @import {Cage, Puzzle, Shown} from "../types.js" */

/** @param {number} length */
export const range = (length) => [...Array(length).keys()];

/** @param {number} digit */
export const bit = (digit) => 1 << (digit - 1);

/** @param {number} bits */
export const digitsIn = (bits) => range(10).filter((digit) => digit && bits & bit(digit));

/** @type {(cell: number, size: number) => [row: number, column: number]} */
export const place = (cell, size) => [Math.floor(cell / size), cell % size];

/** Every reading of a save needs its puzzle. @type {Map<string, Puzzle>} */
const parsed = new Map();

/** @param {string} text Canonical text: 81 cells, or a Keen ID. */
export function parsePuzzle(text) {
  const puzzle = parsed.get(text) ?? parse(text);
  parsed.set(text, puzzle);
  return puzzle;
}

/** @type {(text: string) => Puzzle} */
function parse(text) {
  const [side, walls, clues] = text.split(/[:,]/);
  const size = clues ? +side : 9;
  const cells = range(size * size);
  const box = (/** @type {number} */ cell) => Math.floor(cell / 27) * 3 + Math.floor((cell % 9) / 3);
  const regions = clues ? cageNumbers(size, walls) : cells.map(box);
  const cages = (clues?.match(/\D\d+/g) ?? []).map((clue, number) => {
    const own = cells.filter((cell) => regions[cell] === number);
    return {
      cells: own,
      sign: own.length > 1 ? "+−×÷"["asmd".indexOf(clue[0])] : "",
      target: +clue.slice(1),
    };
  });
  const givens = cells.map((cell) =>
    clues ? (cages[regions[cell]].sign ? 0 : cages[regions[cell]].target) : +text[cell] || 0,
  );
  const peers = cells.map((cell) =>
    cells.filter((other) => {
      const sharesLine = (other - cell) % size === 0 || Math.floor(other / size) === Math.floor(cell / size);
      return other !== cell && (sharesLine || (!clues && regions[other] === regions[cell]));
    }),
  );
  return { text, size, givens, cages, regions, peers };
}

/**
 * Each cell's cage, from the walls of a Keen ID.
 * @param {number} size
 * @param {string} walls
 */
function cageNumbers(size, walls) {
  const edges = walls.replace(/(\D)(\d*)/g, (_, symbol, count) => {
    const open = " ".repeat("_abcdefghijklmnopqrstuvwxy".indexOf(symbol));
    return (symbol === "y" ? open : `${open}|`).repeat(count || 1);
  });
  const perDirection = size * (size - 1);
  let labels = range(size * size);
  for (const edge of range(2 * perDirection).filter((edge) => edges[edge] === " ")) {
    const [line, step] = place(edge % perDirection, size - 1);
    const [first, stride] = edge < perDirection ? [line * size + step, 1] : [step * size + line, size];
    const [kept, dropped] = [labels[first], labels[first + stride]];
    labels = labels.map((label) => (label === dropped ? kept : label));
  }
  const inReadingOrder = [...new Set(labels)];
  return labels.map((label) => inReadingOrder.indexOf(label));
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
function misses({ cells, sign, target }, digits) {
  const values = cells.map((cell) => digits[cell]).sort((a, b) => b - a);
  const made = values.reduce((a, b) =>
    sign === "+" ? a + b : sign === "−" ? a - b : sign === "×" ? a * b : a / b,
  );
  return values.every(Boolean) && made !== target;
}
