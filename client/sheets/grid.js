// A puzzle or its solution for paper, from the shapes that Rust gives.

/** @import {Puzzle} from "../types.js" */
import { place, range } from "../board/digits.js";
import { svgOf } from "../board/shapes.js";

/** As shares of a cell's side. */
const DIGIT_SIZE = 0.62;
const CAPITAL_HEIGHT = 0.72;
/** A figure's width, in ems, and the share of a cell that a clue may take. */
const FIGURE_WIDTH = 0.62;
const CLUE_ROOM = 0.86;

/** @type {(kind: string, x: number, y: number, size: number, text: string | number) => string} */
const textAt = (kind, x, y, size, text) =>
  `<text class="${kind}" x="${x}" y="${y}" font-size="${size}">${text}</text>`;

/** On the page these are the cells' borders, so no shape has them. @param {Puzzle} puzzle */
function rules({ size, unit }) {
  const lines = range(size).map(
    (index) => `M0 ${index * unit}H${size * unit}M${index * unit} 0V${size * unit}`,
  );
  return { ink: "rules", path: lines.join("") };
}

/** @type {(puzzle: Puzzle, digits: number[]) => string[]} */
function digitsOf({ size, unit, givens }, digits) {
  return digits.map((digit, cell) => {
    if (!digit) return "";
    const [y, x] = place(cell, size).map((index) => (index + 0.5) * unit);
    const height = DIGIT_SIZE * unit;
    return textAt(
      givens[cell] ? "digit given" : "digit",
      x,
      y + (CAPITAL_HEIGHT * height) / 2,
      height,
      digit,
    );
  });
}

/** Each is in the gap that a dashed outline leaves for it. @param {Puzzle} puzzle */
function cluesOf({ size, unit, cages, clueStrip }) {
  return cages
    .filter(({ sign }) => sign)
    .map(({ cells, clue }) => {
      const [top, left] = place(cells[0], size).map((index) => index * unit);
      const height = Math.min(0.9 * clueStrip, (CLUE_ROOM * unit) / (FIGURE_WIDTH * clue.length));
      const inset = 0.05 * unit + 0.06 * clueStrip;
      return textAt("target", left + inset, top + inset + CAPITAL_HEIGHT * height, height, clue);
    });
}

/** The markup of an `<svg>`. @param {Puzzle} puzzle */
export function puzzleGrid(puzzle) {
  const texts = [...digitsOf(puzzle, puzzle.givens), ...cluesOf(puzzle)];
  return svgOf(puzzle, [rules(puzzle), ...puzzle.shapes], texts.join(""));
}

/**
 * It is small, so it does without clues and dashes.
 * @type {(puzzle: Puzzle, solution: number[]) => string}
 */
export function solutionGrid(puzzle, solution) {
  const shapes = puzzle.shapes.filter(({ ink }) => ink !== "dashes");
  return svgOf(puzzle, [rules(puzzle), ...shapes], digitsOf(puzzle, solution).join(""));
}
