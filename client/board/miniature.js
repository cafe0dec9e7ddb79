// A grid too small to read, which shows its shape and how far the player has got.

/** @import {Puzzle} from "../types.js" */
import { place } from "./digits.js";
import { miniatureOf } from "./puzzle.js";
import { svgOf } from "./shapes.js";

/** As a share of a cell's side. */
const DOT_RADIUS = 0.27;

/** @type {(target: Element, puzzle: Puzzle, isFilled: (cell: number) => unknown) => void} */
export function drawMiniature(target, puzzle, isFilled) {
  const { size, unit, givens } = puzzle;
  const dots = givens.map((given, cell) => {
    if (!given && !isFilled(cell)) return "";
    const [y, x] = place(cell, size).map((index) => (index + 0.5) * unit);
    return `<circle class="${given ? "given" : "entry"}" cx="${x}" cy="${y}" r="${DOT_RADIUS * unit}"/>`;
  });
  const { shapes, markings = "" } = miniatureOf(puzzle);
  target.innerHTML = svgOf(puzzle, shapes, markings + dots.join(""));
}
