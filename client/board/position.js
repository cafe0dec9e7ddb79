// A position as the text that other programs and the forums use.

/** @import {Puzzle} from "../types.js" */
/** @import {Layers} from "./layers.js" */
import { digitsIn, range } from "./digits.js";
import { legal } from "./puzzle.js";

/**
 * A cell's candidates as a hint sees them.
 * @type {(puzzle: Puzzle, layers: Layers, cell: number) => number}
 */
export const openDigits = (puzzle, { digits, removed, struck }, cell) =>
  legal(puzzle, digits, cell) & ~removed[cell] & ~struck[cell];

/**
 * Whether a cell's notes list every digit that is still open there.
 * @type {(puzzle: Puzzle, layers: Layers, cell: number) => boolean}
 */
export const hasAllCandidates = (puzzle, layers, cell) =>
  layers.notes[cell] > 0 && !(openDigits(puzzle, layers, cell) & ~layers.notes[cell]);

/** @param {Layers} layers */
export const cellsText = ({ digits }) => digits.map((digit) => digit || ".").join("");

/**
 * For a grid with boxes: a row of text for each row, with rules round the boxes. A cell with no candidate left is 0.
 * @type {(puzzle: Puzzle, layers: Layers) => string}
 */
export function candidateGrid(puzzle, layers) {
  const { size, notesAcross: boxWidth } = puzzle;
  const groups = layers.digits.map(
    (digit, cell) => `${digit || digitsIn(openDigits(puzzle, layers, cell)).join("") || 0}`,
  );
  const rows = inRuns(groups, size);
  const widths = range(size).map((column) => Math.max(...rows.map((row) => row[column].length)));

  /** @param {string[]} row */
  const stacksOf = (row) => {
    const padded = row.map((group, column) => group.padEnd(widths[column]));
    return inRuns(padded, boxWidth).map((stack) => ` ${stack.join("  ")} `);
  };
  const dashes = stacksOf(rows[0]).map((stack) => "-".repeat(stack.length));
  /** @type {(end: string, joint: string) => string} */
  const rule = (end, joint) => `${end}${dashes.join(joint)}${end}\n`;
  const lines = rows.map((row) => `|${stacksOf(row).join("|")}|\n`);
  const bands = inRuns(lines, size / boxWidth).map((band) => band.join(""));
  return rule(".", ".") + bands.join(rule(":", "+")) + rule("'", "'");
}

/** @type {(items: string[], length: number) => string[][]} */
const inRuns = (items, length) =>
  range(items.length / length).map((run) => items.slice(run * length, (run + 1) * length));
