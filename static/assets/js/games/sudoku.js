// Sudoku's canonical text: 81 cells, with a full stop for an empty one.

/** @import {Clues} from "../types.js" */
import { place, range } from "../play/puzzle.js";

export const CANONICAL = /^[.1-9]{81}$/;
export const EMPTY = ".".repeat(81);

/** @type {(text: string) => Clues} */
export function read(text) {
  const boxOf = (/** @type {number} */ cell) => {
    const [row, column] = place(cell, 9);
    return Math.floor(row / 3) * 3 + Math.floor(column / 3);
  };
  const boxes = range(9).map((box) => range(81).filter((cell) => boxOf(cell) === box));
  return { size: 9, givens: [...text].map((symbol) => Number(symbol) || 0), boxes, cages: [] };
}

/**
 * Older links have full stops for blanks, and may have lost the last ones.
 * @param {string} text
 */
export const mendLink = (text) => (/^[1-9]*\.[.1-9]*$/.test(text) ? text.padEnd(81, ".") : text);
