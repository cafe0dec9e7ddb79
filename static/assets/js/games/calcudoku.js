// Calcudoku's canonical text: a Keen ID, `SIZE:WALLS,CLUES`. `docs/puzzle-files.md` describes it.

/** @import {Cage, Clues} from "../types.js" */
import { range } from "../play/puzzle.js";
import { cageShapes } from "./parts/walls.js";

export const CANONICAL = /^[3-9]:\w+,([asmdu]\d+)+$/;

/**
 * By their letters. `apply` takes the larger value first.
 * @type {Record<string, {sign: string, wording: string, apply: (a: number, b: number) => number}>}
 */
const OPERATIONS = {
  a: { sign: "+", wording: "cage_add", apply: (a, b) => a + b },
  s: { sign: "−", wording: "cage_subtract", apply: (a, b) => a - b },
  m: { sign: "×", wording: "cage_multiply", apply: (a, b) => a * b },
  d: { sign: "÷", wording: "cage_divide", apply: (a, b) => a / b },
};

/** @type {(text: string) => Clues} */
export function read(text) {
  const [side, walls, clues] = text.split(/[:,]/);
  const size = Number(side);
  const shapes = cageShapes(size, walls);
  const givens = range(size * size).fill(0);
  const cages = [...clues.matchAll(/(\D)(\d+)/g)].map(([, letter, figures], number) => {
    const [cells, target] = [shapes[number], Number(figures)];
    if (cells.length === 1) givens[cells[0]] = target;
    return cageOf(cells, letter, target);
  });
  if (cages.length !== shapes.length) throw new Error("a cage has no clue");
  return { size, givens, boxes: [], cages };
}

/** @type {(cells: number[], letter: string, target: number) => Cage} */
function cageOf(cells, letter, target) {
  const hidden =
    cells.length === 2
      ? { sign: "?", wording: "cage_hidden_pair", letters: "asmd" }
      : { sign: "?", wording: "cage_hidden", letters: "am" };
  const shown = letter === "u" ? hidden : { ...OPERATIONS[letter], letters: letter };
  const { sign, wording } = cells.length === 1 ? { sign: "", wording: "cage_single" } : shown;
  /** @param {number[]} digits */
  const isMetBy = (digits) => {
    const descending = [...digits].sort((a, b) => b - a);
    return [...shown.letters].some((each) => descending.reduce(OPERATIONS[each].apply) === target);
  };
  return { cells, target, sign, clue: target + sign, wording, isMetBy };
}
