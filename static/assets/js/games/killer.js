// Killer's canonical text: a Solo ID, `3x3k:GIVENS,WALLS,SUMS`. `docs/puzzle-files.md` describes it.

/** @import {Cage, Clues} from "../types.js" */
import { range } from "../play/puzzle.js";
import { boxesOf } from "./parts/boxes.js";
import { dashedOutlines } from "./parts/dashes.js";
import { cageShapes } from "./parts/walls.js";

export const CANONICAL = /^(2x2|2x3|3x3)k:\w+,[_a-y]+,\w+$/;

/** @type {(text: string) => Clues} */
export function read(text) {
  const [box, givenRuns, walls, sumRuns] = text.split(/[:,]/);
  const size = Number(box[0]) * Number(box[2]);
  const [givens, sums] = [givenRuns, sumRuns].map(valuesOf);
  const cages = cageShapes(size, walls).map((cells) => cageOf(cells, sums[cells[0]]));
  if (givens.length !== size * size || cages.some((cage) => !cage.target))
    throw new Error("the givens or the sums do not fit the grid");
  return { size, givens, boxes: boxesOf(size), cages, dashes: () => dashedOutlines(size, cages) };
}

/**
 * A number for each cell. The letters stand for 1 to 26 cells with none, which get 0.
 * @param {string} runs
 */
const valuesOf = (runs) =>
  [...runs.matchAll(/(\d+)|[a-z]/g)].flatMap(([letter, figures]) =>
    figures ? Number(figures) : range(parseInt(letter, 36) - 9).fill(0),
  );

/** @type {(cells: number[], target: number) => Cage} */
const cageOf = (cells, target) => ({
  cells,
  target,
  sign: "+",
  clue: `${target}`,
  wording: cells.length > 1 ? "cage_sum" : "cage_sum_single",
  forbidsRepeats: true,
  isMetBy: (digits) => digits.reduce((a, b) => a + b) === target,
});
