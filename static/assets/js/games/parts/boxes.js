// The boxes of a 4×4, 6×6 or 9×9 grid.

import { place, range } from "../../play/puzzle.js";

/**
 * The cells of each box, in reading order. A box that is not square is wider than it is high.
 * @param {number} size
 */
export function boxesOf(size) {
  const height = Math.floor(Math.sqrt(size));
  const width = size / height;
  const boxOf = (/** @type {number} */ cell) => {
    const [row, column] = place(cell, size);
    return Math.floor(row / height) * height + Math.floor(column / width);
  };
  return range(size).map((box) => range(size * size).filter((cell) => boxOf(cell) === box));
}
