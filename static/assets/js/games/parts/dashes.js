// Cages as dashed outlines inside their cells, for a grid whose solid lines belong to its boxes.

/** @import {Cage} from "../../types.js" */
import { clueStrip } from "../../play/lines.js";
import { place, range } from "../../play/puzzle.js";

/** These are shares of the clue's strip, so that a large cell does not get a coarse outline. */
const INSET = 0.29;
const DASH_PERIOD = 0.44;
const FIGURE_WIDTH = 0.54;
/** The share of its period that a dash takes, before its square ends are added. */
const DASH_SHARE = 0.36;

/** For the top, right, bottom and left of a cell: the way out of it, in columns and rows. */
const SIDES = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

/**
 * An SVG path in which a cell's side is 1. It leaves a gap for each clue.
 * @type {(size: number, cages: Cage[]) => string}
 */
export const dashedOutlines = (size, cages) =>
  cages.flatMap((cage) => cage.cells.flatMap((cell) => wallsOf(cell, cage, size))).join("");

/** @type {(cell: number, cage: Cage, size: number) => string[]} */
function wallsOf(cell, { cells, clue }, size) {
  const [[row, column], strip] = [place(cell, size), clueStrip(size)];
  const inset = INSET * strip;
  /** @type {(right: number, down: number) => boolean} */
  const isInCage = (right, down) =>
    range(size).includes(column + right) && cells.includes(cell + right + down * size);

  return SIDES.flatMap(([outX, outY]) => {
    if (isInCage(outX, outY)) return [];
    const [alongX, alongY] = outX ? [0, 1] : [1, 0];
    /** How far the wall runs from its middle: to an outer corner, an inner one, or the next cell's wall. */
    const reach = (/** @type {number} */ way) => {
      if (!isInCage(way * alongX, way * alongY)) return 0.5 - inset;
      return isInCage(way * alongX + outX, way * alongY + outY) ? 0.5 + inset : 0.5;
    };
    const meetsClue = cell === cells[0] && outX + outY < 0;
    const clueEnd = outX ? strip + inset / 2 : inset + clue.length * FIGURE_WIDTH * strip;
    const pointAt = (/** @type {number} */ distance) => [
      column + 0.5 + outX * (0.5 - inset) + alongX * distance,
      row + 0.5 + outY * (0.5 - inset) + alongY * distance,
    ];
    const spans = dashesBetween(meetsClue ? clueEnd - 0.5 : -reach(-1), reach(1), DASH_PERIOD * strip);
    return spans.map(([start, end]) => `M${pointAt(start)}L${pointAt(end)}`);
  });
}

/**
 * Each end has half a dash, so two walls meet in a whole one, straight on or round a corner.
 * @type {(start: number, end: number, roughPeriod: number) => number[][]}
 */
function dashesBetween(start, end, roughPeriod) {
  const count = Math.round((end - start) / roughPeriod);
  const period = (end - start) / count;
  return range(count + 1).map((index) => [
    start + period * Math.max(index - DASH_SHARE / 2, 0),
    start + period * Math.min(index + DASH_SHARE / 2, count),
  ]);
}
