// A variant's canonical text and its rules, read apart from the engine. It imports nothing of the page's.

import assert from "node:assert/strict";

/**
 * @typedef {object} Rule What one marking, or one part of it, asks of some cells.
 * @property {string} stem How its two keys in the wording's `[rules]` start.
 * @property {Record<string, number>} named The cells and numbers by which those may name it.
 * @property {number[]} cells
 * @property {(digits: number[]) => boolean} holds Given a digit for each of its cells, by the cell's number.
 */

const range = (length) => [...Array(length).keys()];
const ascending = (values) => [...new Set(values)].sort((a, b) => a - b);
export const sumAt = (digits, cells) => cells.reduce((sum, cell) => sum + digits[cell], 0);

const rule = (stem, named, cells, holds, more) => ({ stem, named, cells: ascending(cells), holds, ...more });
const endsOf = (line) => ({ first: line[0], second: line.at(-1) });
const figuresOf = (value) => [...`${value}`].map(Number);
const steps = (line) => line.slice(1).map((cell, index) => [line[index], cell]);

const only = (stem, [cell], suits) => rule(stem, { first: cell }, [cell], (digits) => suits(digits[cell]));
const pair = (stem, [first, second], suit, named) =>
  rule(stem, { first, second, ...named }, [first, second], (digits) => suit(digits[first], digits[second]));
const twins = (stem, pairs) =>
  pairs.filter(([one, other]) => one !== other).map((cells) => pair(stem, cells, (a, b) => a === b));

/** The `addends` make the `target`, or else the number that the cells of `total` spell. */
function sum(stem, named, addends, total, target = 0) {
  const spelt = (digits) => total.reduce((number, cell) => 10 * number + digits[cell], target);
  const holds = (digits) => sumAt(digits, addends) === spelt(digits);
  return rule(stem, named, [...total, ...addends], holds, { addends, total, target });
}

const differBy = (value) => (a, b) => Math.abs(a - b) === value;
const inRatio = (value) => (a, b) => a === b * value || b === a * value;

const extreme =
  (stem, suit) =>
  ({ cells: [cell] }, board) =>
    board
      .neighbours(cell)
      .filter((other) => !board.isMarked([stem], [other]))
      .map((other) => pair(stem, [cell, other], suit));

const unless = (marks, stem, isBarred) => (_, board) =>
  board.cells
    .flatMap((cell) => board.neighbours(cell).flatMap((other) => (other > cell ? [[cell, other]] : [])))
    .filter((cells) => !board.isMarked(marks, cells))
    .map((cells) => pair(stem, cells, (a, b) => !isBarred(a, b)));

/** A line that ends where it began is a loop. */
function stretchesOf(line, { regionOf }) {
  const stretches = [];
  for (const cell of line) {
    if (regionOf[stretches.at(-1)?.[0]] !== regionOf[cell]) stretches.push([]);
    stretches.at(-1).push(cell);
  }
  if (line[0] === line.at(-1) && stretches.length > 1) stretches[0].push(...stretches.pop());
  return stretches.map(ascending);
}

const apartBy = (isMove) => (_, board) =>
  board.cells.flatMap((cell) =>
    board.cells.flatMap((other) => (isMove(...board.gap(cell, other)) ? { cells: [cell, other] } : [])),
  );

/** By a rule's name in the text, the groups in which it lets no digit repeat. A full one is a house. */
const GROUPS = {
  rising: (_, { size }) => ({ key: "rising_name", cells: range(size).map((row) => (row + 1) * (size - 1)) }),
  falling: (_, { size }) => ({ key: "falling_name", cells: range(size).map((row) => row * (size + 1)) }),
  extra: ({ cells }) => ({ key: "extra_name", cells }),
  disjoint: (_, { size, regions }) =>
    range(size).map((place) => ({ key: "disjoint_name", cells: regions.map((cells) => cells[place]) })),
  antiknight: apartBy((down, across) => down * across === 2),
  antiking: apartBy((down, across) => Math.max(down, across) === 1),
  cage: ({ cells }) => ({ key: "full_cage_name", cells }),
};

/** The same for all else that it asks. */
const RULES = {
  pencil: ({ cells, value }) => only("pencil", cells, (digit) => figuresOf(value).includes(digit)),
  odd: ({ cells }) => only("odd", cells, (digit) => digit % 2 === 1),
  even: ({ cells }) => only("even", cells, (digit) => digit % 2 === 0),
  cage: ({ cells, value }) =>
    value ? sum("cage", { first: Math.min(...cells), value }, cells, [], value) : [],
  thermo({ cells: line }) {
    const rises = (digits) => steps(line).every(([cell, next]) => digits[cell] < digits[next]);
    return rule("thermo", endsOf(line), line, rises, { line });
  },
  arrow({ cells, others }) {
    const [total, named] = [ascending(cells), { first: Math.min(...cells), second: others.at(-1) }];
    return sum(total.length > 1 ? "pill" : "arrow", named, others.slice(1), total);
  },
  littlekiller: ({ cells, value }) => sum("little_killer", { ...endsOf(cells), value }, cells, [], value),
  sandwich({ cells: line, value }, { size }) {
    function holds(digits) {
      const [start, end] = ascending(
        [1, size].map((crust) => line.findIndex((cell) => digits[cell] === crust)),
      );
      return sumAt(digits, line.slice(start + 1, end)) === value;
    }
    return rule("sandwich", { ...endsOf(line), value, count: size }, line, holds, { line });
  },
  white: ({ cells, value = 1 }) => pair("difference", ascending(cells), differBy(value), { value }),
  black: ({ cells, value = 2 }) =>
    pair(value === 2 ? "double" : "ratio", ascending(cells), inRatio(value), { value }),
  xv: ({ cells, value }) => pair(value === 10 ? "x" : "v", ascending(cells), (a, b) => a + b === value),
  nonconsecutive: unless(["white", "black"], "nonconsecutive", differBy(1)),
  noratio: unless(["white", "black"], "no_ratio", inRatio(2)),
  noxv: unless(["xv"], "no_xv", (a, b) => a + b === 5 || a + b === 10),
  minimum: extreme("minimum", (own, other) => own < other),
  maximum: extreme("maximum", (own, other) => own > other),
  quadruple({ cells, value }) {
    const listed = figuresOf(value);
    const timesIn = (digits, digit) => digits.filter((each) => each === digit).length;
    function holds(digits) {
      const round = cells.map((cell) => digits[cell]);
      return listed.every((digit) => timesIn(round, digit) >= timesIn(listed, digit));
    }
    return rule("quadruple", endsOf(ascending(cells)), cells, holds, { listed });
  },
  palindrome: ({ cells }) =>
    twins(
      "palindrome",
      range(cells.length >> 1).map((index) => [cells[index], cells.at(-1 - index)]),
    ),
  clone: ({ cells, others }) =>
    twins(
      "clone",
      cells.map((cell, index) => [cell, others[index]]),
    ),
  between({ cells: line }) {
    const [{ first, second }, inner] = [endsOf(line), line.slice(1, -1)];
    const holds = (digits) =>
      inner.every((cell) => (digits[cell] - digits[first]) * (digits[cell] - digits[second]) < 0);
    return rule("between", { first, second }, line, holds, { inner });
  },
  renban({ cells: line }) {
    const cells = ascending(line);
    function holds(digits) {
      const run = ascending(cells.map((cell) => digits[cell]));
      return run.length === cells.length && run.at(-1) - run[0] === run.length - 1;
    }
    return rule("renban", { first: line[0], count: cells.length }, cells, holds);
  },
  whisper({ cells, value: stated }, { size }) {
    const value = stated ?? Math.ceil(size / 2);
    return steps(cells).map((step) => pair("whisper", step, (a, b) => Math.abs(a - b) >= value, { value }));
  },
  regionsum({ cells }, board) {
    const stretches = stretchesOf(cells, board);
    const holds = (digits) => new Set(stretches.map((stretch) => sumAt(digits, stretch))).size === 1;
    return rule("region_sum", { first: cells[0] }, cells, holds, { stretches });
  },
};

export const RULE_IDS = [...new Set([...Object.keys(GROUPS), ...Object.keys(RULES)])];

function markingsIn(field, size) {
  const [id, ...rest] = field.split(":");
  assert.ok(RULE_IDS.includes(id), `nothing reads ${id}`);
  const cellsIn = (names) =>
    (names.match(/\d\d/g) ?? []).map(([row, column]) => (row - 1) * size + (column - 1));
  return rest
    .join(":")
    .split(",")
    .map((marking) => {
      const [places, value] = marking.split("=");
      const [cells, others = []] = places.split(":").map(cellsIn);
      return { id, cells, others, value: value && Number(value) };
    });
}

/** Boxes are as near square as they can be, and wider than high. */
function usualBoxes(size) {
  const height = range(size).findLast((rows) => rows * rows <= size && size % rows === 0);
  const boxOf = (row, column) => Math.floor(row / height) * height + Math.floor(column / (size / height));
  return range(size * size).map((cell) => boxOf(Math.floor(cell / size), cell % size));
}

function boardOf(text) {
  const [givens, ...fields] = text.replace(/^variant:/, "").split("_");
  const [size, cells] = [Math.sqrt(givens.length), range(givens.length)];
  const drawn = fields.find((field) => field.startsWith("regions:"));
  const regionOf = drawn ? [...drawn.split(":")[1]].map((number) => number - 1) : usualBoxes(size);
  const markings = fields.filter((field) => field !== drawn).flatMap((field) => markingsIn(field, size));
  const gap = (one, other) =>
    [Math.floor(one / size) - Math.floor(other / size), (one % size) - (other % size)].map(Math.abs);
  return {
    size,
    cells,
    markings,
    regionOf,
    gap,
    hasBoxes: `${regionOf}` === `${usualBoxes(size)}`,
    regions: range(size).map((number) => cells.filter((cell) => regionOf[cell] === number)),
    neighbours: (cell) => cells.filter((other) => gap(cell, other).reduce((a, b) => a + b) === 1),
    isMarked: (ids, some) =>
      markings.some((marking) => ids.includes(marking.id) && `${ascending(marking.cells)}` === `${some}`),
  };
}

/** The `board`, the `groups` that repeat no digit, those of them that are further `houses`, and the `rules`. */
export function readVariant(text) {
  const board = boardOf(text);
  const by = (table) => board.markings.flatMap((marking) => table[marking.id]?.(marking, board) ?? []);
  const groups = by(GROUPS);
  const houses = groups.filter(({ cells }) => cells.length === board.size);
  return { board, groups, houses, rules: by(RULES) };
}

const readings = new WeakMap();

export const isVariant = ({ game }) => game === "variant";

export function readingOf(puzzle) {
  if (!readings.has(puzzle)) readings.set(puzzle, readVariant(puzzle.text));
  return readings.get(puzzle);
}

/** Further houses are numbered from here, after the boxes, rows and columns. */
export const FIRST_FURTHER_HOUSE = 27;
