// The rules of the games, written apart from the page's own account of them.

import { FIRST_FURTHER_HOUSE, isVariant, readingOf } from "./variant/reading.js";

const range = (length) => [...Array(length).keys()];

/** The height and width of a box, by the grid's size. */
const BOX_SHAPES = { 4: [2, 2], 6: [2, 3], 9: [3, 3] };

export const hasBoxes = ({ game }) => game !== "calcudoku";

/** A cell's houses, which are numbered with nine for the boxes, then the rows, then the columns, then any more. */
export function homesOf(puzzle, cell) {
  const { game, size } = puzzle;
  const [row, column] = [Math.floor(cell / size), cell % size];
  if (!hasBoxes({ game })) return [9 + row, 18 + column];
  if (isVariant(puzzle)) {
    const { board, houses } = readingOf(puzzle);
    const further = houses.flatMap(({ cells }, index) =>
      cells.includes(cell) ? FIRST_FURTHER_HOUSE + index : [],
    );
    return [board.regionOf[cell], 9 + row, 18 + column, ...further];
  }
  const [height, width] = BOX_SHAPES[size];
  return [Math.floor(row / height) * (size / width) + Math.floor(column / width), 9 + row, 18 + column];
}

export const forbidsRepeats = ({ game }) => game === "killer" || game === "variant";

const sights = new WeakMap();

function sightOf(puzzle) {
  const groups = range(puzzle.size ** 2).map((cell) => homesOf(puzzle, cell));
  if (forbidsRepeats(puzzle))
    for (const group of isVariant(puzzle) ? readingOf(puzzle).groups : puzzle.cages)
      for (const cell of group.cells) groups[cell].push(group);
  return groups.map((own) => groups.map((others) => own !== others && own.some((it) => others.includes(it))));
}

/** Whether two cells may not hold the same digit. */
export function sees(puzzle, one, other) {
  if (!sights.has(puzzle)) sights.set(puzzle, sightOf(puzzle));
  return sights.get(puzzle)[one][other];
}

export const OPERATIONS = {
  "+": (a, b) => a + b,
  "×": (a, b) => a * b,
  "−": (a, b) => a - b,
  "÷": (a, b) => a / b,
};

/** The operations that a clue may mean. */
export function signsOf({ cells, sign }) {
  if (sign !== "?") return [sign || "+"];
  return cells.length === 2 ? ["+", "×", "−", "÷"] : ["+", "×"];
}

function meets(cage, way) {
  const largerFirst = way.length === 2 && way[0] < way[1] ? way.toReversed() : way;
  return signsOf(cage).some((sign) => largerFirst.reduce(OPERATIONS[sign]) === cage.target);
}

/** Every way to write one of its `options` in each cell of a cage, or of any cells that have a clue. */
export function fillingsOf(puzzle, cage, options) {
  const { cells, sign, target } = cage;
  const rivals = cells.map((cell, slot) => range(slot).filter((other) => sees(puzzle, cell, cells[other])));
  const [found, way] = [[], []];
  const extend = (slot, total) => {
    if (sign === "+" && total > target) return;
    if (slot === cells.length) {
      if (sign === "+" ? total === target : meets(cage, way)) found.push([...way]);
      return;
    }
    for (const digit of options[slot]) {
      way[slot] = digit;
      if (rivals[slot].every((other) => way[other] !== digit)) extend(slot + 1, total + digit);
    }
  };
  extend(0, 0);
  return found;
}
