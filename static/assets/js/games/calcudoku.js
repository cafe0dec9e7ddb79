// Calcudoku's canonical text: a Keen ID, `SIZE:WALLS,CLUES`. `docs/puzzle-files.md` describes it.

/** @import {Clues} from "../types.js" */
import { place, range } from "../play/puzzle.js";

export const CANONICAL = /^[3-9]:\w+,([asmd]\d+)+$/;

/** @type {Record<string, string>} */
const SIGNS = { a: "+", s: "−", m: "×", d: "÷" };
/** Each stands for as many open edges as its place here, and all but the last for a wall after them. */
const RUNS = "_abcdefghijklmnopqrstuvwxy";

/** @type {(text: string) => Clues} */
export function read(text) {
  const [side, walls, clues] = text.split(/[:,]/);
  const size = Number(side);
  const shapes = cageShapes(size, walls);
  const givens = range(size * size).fill(0);
  const cages = [...clues.matchAll(/(\D)(\d+)/g)].map(([, letter, figures], number) => {
    const [cells, target] = [shapes[number], Number(figures)];
    if (cells.length === 1) givens[cells[0]] = target;
    return { cells, target, sign: cells.length === 1 ? "" : SIGNS[letter] };
  });
  if (cages.length !== shapes.length) throw new Error("a cage has no clue");
  return { size, givens, boxes: [], cages };
}

/**
 * The cells of each cage, in reading order.
 * @type {(size: number, walls: string) => number[][]}
 */
function cageShapes(size, walls) {
  const edges = walls.replace(/(\D)(\d*)/g, (_, symbol, count) => {
    const open = " ".repeat(RUNS.indexOf(symbol));
    return (symbol === "y" ? open : `${open}|`).repeat(count || 1);
  });
  const [cells, perDirection] = [range(size * size), size * (size - 1)];
  let labels = cells;
  for (const edge of range(2 * perDirection).filter((edge) => edges[edge] === " ")) {
    const [line, step] = place(edge % perDirection, size - 1);
    const [first, stride] = edge < perDirection ? [line * size + step, 1] : [step * size + line, size];
    const [kept, dropped] = [labels[first], labels[first + stride]];
    labels = labels.map((label) => (label === dropped ? kept : label));
  }
  return [...new Set(labels)].map((label) => cells.filter((cell) => labels[cell] === label));
}
