// A grid too small to read, which shows its shape and how far the player has got.

/** @import {Puzzle} from "../types.js" */
import { outlines } from "../play/lines.js";
import { place, range } from "../play/puzzle.js";

/** @type {(target: Element, puzzle: Puzzle, isFilled: (cell: number) => unknown) => void} */
export function drawMiniature(target, puzzle, isFilled) {
  const { size, givens } = puzzle;
  const rules = range(size).map((line) => `M0 ${line}H${size}M${line} 0V${size}`);
  const dots = givens.map((given, cell) => {
    const [row, column] = place(cell, size);
    const kind = given ? "given" : "entry";
    return given || isFilled(cell)
      ? `<circle class="${kind}" cx="${column + 0.5}" cy="${row + 0.5}" r=".27"/>`
      : "";
  });
  // Dashes would be a blur at this size, so such cages take the place of the rules.
  const thin = puzzle.dashes
    ? `<path class="rules cages" d="${outlines({ ...puzzle, boxes: [] })}"/>`
    : `<path class="rules" d="${rules.join("")}"/>`;
  const lines = `${thin}<path d="${outlines(puzzle)}"/>`;
  target.innerHTML = `<svg viewBox="0 0 ${size} ${size}" aria-hidden="true">${lines}${dots.join("")}</svg>`;
}
