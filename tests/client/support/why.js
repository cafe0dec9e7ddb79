// The sentences of a step's `{why}`, each checked by brute force.

import assert from "node:assert/strict";
import { valueOf } from "./arguments/facts.js";
import { digitsIn, distinct, without } from "./arguments/grid.js";
import { asOrders, assertLists, assertWrittenRightly } from "./ways.js";

/**
 * @typedef {object} Group A cage, or the cells that a total leaves over.
 * @property {{cells: number[], sign: string, target: number}} clue
 * @property {number[][]} fillings Those that its clue and candidates allow.
 * @property {number[][]} kept Those of them that the step's reason leaves.
 * @property {(filling: number[]) => number} [amountOf] What one puts in the step's houses.
 */

/** The candidates that a sentence starts from: "With 2 or 6 in r1c1 or r1c2…". */
export function supposedBy({ cells, digits }) {
  assert.deepEqual([cells[0], digits[0]], ["anyCell", "choice"], 'they are not worded with "or"');
  return cells[1].flatMap((cell) => digitsIn(digits[1]).map((digit) => [cell, digit]));
}

function having(fillings, values, { clue }) {
  const supposed = supposedBy(values).map(([cell, digit]) => [clue.cells.indexOf(cell), digit]);
  return fillings.filter((filling) => supposed.some(([slot, digit]) => filling[slot] === digit));
}

function assertNoneKept(values, group, step) {
  const isStruck = ([cell, digit]) => digitsIn(step.strikes[cell]).includes(digit);
  assert.ok(supposedBy(values).every(isStruck), "it speaks of a candidate that stays");
  assert.deepEqual(having(group.kept, values, group), [], "there is a way after all");
}

function assertListsKept({ ways }, { clue, kept }) {
  assertLists(ways, kept);
  assertWrittenRightly(ways, clue);
}

/** Whether the cells' candidates make the sum, were any digit free to repeat. */
const reach = (view, [cell, ...others], sum) =>
  cell === undefined ? sum === 0 : view.candidates(cell).some((digit) => reach(view, others, sum - digit));

function assertOthersFail(values, group, step, view, key) {
  const { cells, target } = group.clue;
  assert.ok(!step.facts.cage, "a cage has other words");
  assertNoneKept(values, group, step);
  assert.deepEqual(values.amounts[1], [valueOf(values.digits).map((digit) => target - digit)]);
  assert.ok(values.amounts[1][0].every((amount) => amount >= 0));
  const needsRepeat = ([cell, digit]) => reach(view, without(cells, [cell]), target - digit);
  assert.equal(key === "others_would_repeat", supposedBy(values).some(needsRepeat));
  assert.equal(key === "other_cannot", cells.length === 2);
}

const SENTENCES = {
  must_be(values, group) {
    assert.ok(values.cage);
    assertListsKept(values, group);
  },
  must_be_in_order({ ways, cells }, { clue, kept }) {
    assert.deepEqual([cells?.[1], ways[3]], [clue.cells, " "]);
    assertLists(ways, kept, asOrders);
  },
  cannot_supply(values, group, step) {
    assert.deepEqual([values.digit, values.houses], [step.facts.digits, step.facts.houses]);
    assertNoneKept(values, group, step);
  },
  would_make(values, group, step) {
    assert.deepEqual(values.houses, step.facts.houses);
    assert.deepEqual(values.amounts[1], [
      distinct(having(group.fillings, values, group).map(group.amountOf)),
    ]);
    assertNoneKept(values, group, step);
  },
  rest_cannot: assertNoneKept,
  candidates_allow: assertListsKept,
  other_cannot: assertOthersFail,
  others_cannot: assertOthersFail,
  others_would_repeat: assertOthersFail,
};

export const WHY_KEYS = Object.keys(SENTENCES);

/** @param {Group} group */
export function assertWhyHolds(view, step, group) {
  for (const [key, values] of step.facts.why.slice(1)) {
    if (values.cage) assert.deepEqual(values.cage, step.facts.cage);
    SENTENCES[key](values, group, step, view, key);
  }
}
