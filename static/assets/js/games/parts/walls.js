// The walls between cages, as Keen and Solo IDs write them. `docs/puzzle-files.md` describes them.

import { place, range } from "../../play/puzzle.js";

/** Each stands for as many open edges as its place here, and all but the last for a wall after them. */
const RUNS = "_abcdefghijklmnopqrstuvwxy";

/**
 * The cells of each cage, in reading order.
 * @type {(size: number, walls: string) => number[][]}
 */
export function cageShapes(size, walls) {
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
