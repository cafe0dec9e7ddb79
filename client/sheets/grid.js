// A puzzle or its solution for paper, from the shapes that Rust gives.

/** @import {Puzzle, Shape} from "../types.js" */
import { place, range } from "../board/digits.js";
import { svgOf } from "../board/shapes.js";

/** As shares of a cell's side. */
const DIGIT_SIZE = 0.62;
const CLUE_SIZE = 0.29;
const CLUE_INSET = 0.075;
const CLUE_ROOM = 0.84;
const CLUE_SHARE_OF_STRIP = 0.9;
/** In ems. */
const CAPITAL_HEIGHT = 0.72;
const FIGURE_WIDTH = 0.66;

/** @param {Shape} shape */
const isDashed = ({ ink }) => ink === "dashes";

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

/** @param {Puzzle} puzzle */
function cluesOf({ size, unit, cages, shapes, clueStrip }) {
  // A dashed outline leaves a gap of just this size.
  const largest = shapes.some(isDashed) ? CLUE_SHARE_OF_STRIP * clueStrip : CLUE_SIZE * unit;
  const inset = CLUE_INSET * unit;
  return cages
    .filter(({ sign }) => sign)
    .map(({ cells, clue }) => {
      const [top, left] = place(cells[0], size).map((index) => index * unit);
      const height = Math.min(largest, (CLUE_ROOM * unit) / (FIGURE_WIDTH * clue.length));
      return textAt("target", left + inset, top + inset + CAPITAL_HEIGHT * height, height, clue);
    });
}

/**
 * The lines, between any markings that lie under them and any that cover them.
 * @type {(puzzle: Puzzle, shapes: Shape[], texts: string[]) => string}
 */
function gridOf(puzzle, shapes, texts) {
  const { under = "", over = "" } = puzzle.markings ?? {};
  const svg = svgOf(puzzle, [rules(puzzle), ...shapes], over + texts.join(""));
  return svg.replace(">", `>${under}`);
}

/** The markup of an `<svg>`. @param {Puzzle} puzzle */
export function puzzleGrid(puzzle) {
  const texts = [...digitsOf(puzzle, puzzle.givens), ...cluesOf(puzzle)];
  return gridOf(puzzle, puzzle.shapes, texts);
}

/**
 * It is small, so it does without clues and dashes.
 * @type {(puzzle: Puzzle, solution: number[]) => string}
 */
export function solutionGrid(puzzle, solution) {
  const shapes = puzzle.shapes.filter((shape) => !isDashed(shape));
  return gridOf(puzzle, shapes, digitsOf(puzzle, solution));
}
