// The sentences about an arrow, a little killer, or a cage that overlaps another. See `phrases.js`.

import assert from "node:assert/strict";
import { assertSame, distinct, isWithin, only, without } from "../arguments/grid.js";
import { sumAt } from "./reading.js";
import { canBeMet, someWay, supposing } from "./search.js";
import { among, subjectOf } from "./terms.js";

/** How a sentence compares two amounts, as the signs that their difference may have. */
const [AT_LEAST, EXACTLY, AT_MOST] = [[0, 1], [0], [-1, 0]];
const is = (amount, comparison, other) => comparison.includes(Math.sign(amount - other));
const opposite = (comparison) => comparison.map((sign) => 0 - sign);

const beyond = (cells, comparison, bound) => (cell, digit) =>
  cells.includes(cell) && !is(digit, comparison, bound);

const canHold = (view, [cell, ...others], digits) =>
  cell === undefined
    ? !digits.length
    : digits.some(
        (digit, index) =>
          view.options(cell).includes(digit) && canHold(view, others, digits.toSpliced(index, 1)),
      );

/** The `{calculation}` adds up a candidate of each cell, and no way to fill them goes past it. Returns its result. */
function madeBy({ view, rule, shown }, cells, comparison) {
  assert.equal(rule.cells.length, rule.total.length + rule.addends.length, "a cell counts twice");
  const [kind, value, sign, result] = shown("calculation");
  const [terms, amount] = kind === "number" ? [[value], value] : [value.map(only), result];
  assert.ok(kind === "number" || (sign === "+" && terms.length > 1));
  assert.equal(
    terms.reduce((a, b) => a + b),
    amount,
  );
  assert.ok(canHold(view, cells, terms), `${terms} are not candidates of those cells`);
  const goesPast = (digits) => !is(sumAt(digits, cells), comparison, amount);
  assert.ok(!someWay(view.puzzle, cells, view.options, goesPast), `they need not make ${amount}`);
  return amount;
}

function madeByNamed(reason, cells, comparison) {
  assertSame(reason.read("cells"), cells, "those are not the cells that it adds up");
  return madeBy(reason, cells, comparison);
}

const scaleOf = ({ total }, cell) => 10 ** (total.length - 1 - total.indexOf(cell));

/** The limit of what the total can be, counting only these of its cells. */
function limitOf({ view, rule }, comparison, cells = rule.total) {
  const limit = (cell) =>
    comparison === EXACTLY
      ? only(view.options(cell))
      : view.options(cell).at(comparison === AT_MOST ? -1 : 0);
  return cells.reduce((sum, cell) => sum + scaleOf(rule, cell) * limit(cell), rule.target);
}

function digitOfTotal(reason) {
  const cell = subjectOf(reason);
  assert.ok(reason.rule.total.includes(cell), "it is not in the circle");
  return cell;
}

const circle = (comparison) => (reason) => {
  const { rule, read } = reason;
  assert.deepEqual(rule.total, [digitOfTotal(reason)]);
  assert.equal(read("bound"), madeByNamed(reason, rule.addends, comparison));
  return beyond(rule.total, comparison, read("bound"));
};

const pill = (comparison, round) => (reason) => {
  const [{ rule, read }, cell] = [reason, digitOfTotal(reason)];
  const amount = madeByNamed(reason, rule.addends, comparison);
  const rest = limitOf(reason, comparison === AT_LEAST ? AT_MOST : AT_LEAST, without(rule.total, [cell]));
  assert.deepEqual(["rest", "bound"].map(read), [rest, round((amount - rest) / scaleOf(rule, cell))]);
  return beyond([cell], comparison, read("bound"));
};

/** "{total} − {amount} = {bound}". A total that a sentence does not introduce has to be known. */
function subtraction(reason, cells, ofTotal, amount, ofCells) {
  const total = limitOf(reason, ofTotal);
  assert.ok(isWithin(cells, reason.rule.addends) && (ofTotal === EXACTLY || reason.rule.total.length));
  assert.deepEqual(["total", "amount", "bound"].map(reason.read), [total, amount, total - amount]);
  return beyond(cells, ofCells, total - amount);
}

const part = (ofTotal, ofOthers) => (reason) => {
  const cells = [subjectOf(reason)];
  const amount = madeByNamed(reason, without(reason.rule.addends, cells), ofOthers);
  return subtraction(reason, cells, ofTotal, amount, ofOthers === EXACTLY ? ofTotal : opposite(ofOthers));
};

const eachPart = (ofTotal) => (reason) => {
  const cells = reason.read("cells");
  const amounts = cells.map((cell) => madeBy(reason, without(reason.rule.addends, [cell]), AT_LEAST));
  return subtraction(reason, cells, ofTotal, amounts[0], AT_MOST);
};

export const SUM_PHRASES = {
  total_is(reason) {
    const [{ rule, read }, cell] = [reason, digitOfTotal(reason)];
    const figures = `${madeByNamed(reason, rule.addends, EXACTLY)}`;
    assert.equal(figures.length, rule.total.length);
    assert.equal(read("bound"), Number(figures[rule.total.indexOf(cell)]));
    return beyond([cell], EXACTLY, read("bound"));
  },
  total_at_least: circle(AT_LEAST),
  total_at_most: circle(AT_MOST),
  pill_at_least: pill(AT_LEAST, Math.ceil),
  pill_at_most: pill(AT_MOST, Math.floor),

  part_is: part(EXACTLY, EXACTLY),
  part_at_most: part(EXACTLY, AT_LEAST),
  part_at_least: part(EXACTLY, AT_MOST),
  part_under_total: part(AT_MOST, AT_LEAST),
  part_over_total: part(AT_LEAST, AT_MOST),
  last_under_total: part(AT_MOST, EXACTLY),
  last_over_total: part(AT_LEAST, EXACTLY),
  each_at_most: eachPart(EXACTLY),
  each_under_total: eachPart(AT_MOST),

  sum_misses(reason) {
    const [{ view, rule, read, choice }, cell] = [reason, subjectOf(reason)];
    const options = supposing(view.options, cell, choice("digits"));
    const totals = rule.total.length ? options(only(rule.total)) : [rule.target];
    const taken = rule.total.includes(cell) ? [0] : choice("digits");
    const amounts = distinct(totals.flatMap((total) => taken.map((digit) => total - digit)));
    assertSame(read("cells"), without(rule.addends, [cell]), "those are not the other cells");
    assert.deepEqual(read("amounts"), [amounts.filter((amount) => amount > 0)]);
    assert.ok(!canBeMet(view.puzzle, rule, options), "they can");
    return among([cell], choice("digits"));
  },
};
