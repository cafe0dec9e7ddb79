// Sudoku's canonical text: 16, 36 or 81 cells, with a full stop for an empty one.

/** @import {Clues} from "../types.js" */
import { boxesOf } from "./parts/boxes.js";

export const CANONICAL = /^([.1-4]{16}|[.1-6]{36}|[.1-9]{81})$/;
export const EMPTY = ".".repeat(81);
export const SMALLER_EMPTIES = [".".repeat(16), ".".repeat(36)];

/** @type {(text: string) => Clues} */
export function read(text) {
  const size = Math.sqrt(text.length);
  return { size, givens: [...text].map((symbol) => Number(symbol) || 0), boxes: boxesOf(size), cages: [] };
}

/**
 * A link with full stops for blanks may have lost the last ones. A 9×9 with one solution cannot
 * have lost so many that it looks like a smaller grid.
 * @param {string} text
 */
export function mendLink(text) {
  const { length } = SMALLER_EMPTIES.find((empty) => empty.length >= text.length) ?? EMPTY;
  return /^[1-9]*\.[.1-9]*$/.test(text) ? text.padEnd(length, ".") : text;
}
