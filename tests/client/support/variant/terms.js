// What the checks of a rule's sentences share.

import assert from "node:assert/strict";
import { digitsIn, only } from "../arguments/grid.js";

/** The `{cell}` that a sentence is about. */
export function subjectOf({ rule, read }) {
  const cell = only(read("cell"));
  assert.ok(rule.cells.includes(cell), "the rule is not about that cell");
  return cell;
}

/** Ways that are given cell by cell. Those of one cell are given as its digits. */
export function waysIn([kind, listed, more, sign]) {
  if (kind === "choice") return digitsIn(listed).map((digit) => [digit]);
  assert.deepEqual([kind, more, sign], ["ways", 0, " "], "the ways are not all given, cell by cell");
  return listed;
}

// Tests of whether a removal follows.
export const among = (cells, digits) => (cell, digit) => cells.includes(cell) && digits.includes(digit);
export const outside = (cells, digits) => (cell, digit) => cells.includes(cell) && !digits.includes(digit);
export const inNoWay = (cells, ways) => (cell, digit) =>
  cells.includes(cell) && ways.every((way) => way[cells.indexOf(cell)] !== digit);
