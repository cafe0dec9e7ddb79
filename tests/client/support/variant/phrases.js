// The sentences that follow from one rule. Each is given the `view`, the `rule`, and a `read` of only the
// values that its English shows. It checks them, and returns a test of whether a removal follows.

import assert from "node:assert/strict";
import { assertSame, distinct, isWithin, only, range, without } from "../arguments/grid.js";
import { sumAt } from "./reading.js";
import { SANDWICH_PHRASES } from "./sandwich-phrases.js";
import { canBeMet, supposing, valuesOfWays, waysToMeet } from "./search.js";
import { SUM_PHRASES } from "./sum-phrases.js";
import { among, inNoWay, outside, subjectOf, waysIn } from "./terms.js";

const everyDigit = ({ size }) => range(size).map((index) => index + 1);

/** What these digits in one cell of a rule would leave to another, on an empty board. */
function leftBy({ view, rule }, cell, digits, other) {
  const options = supposing(() => everyDigit(view), cell, digits);
  return distinct(waysToMeet(view.puzzle, rule, options, [other]).map(Number));
}

function pairOf(reason) {
  const [cell, other] = [subjectOf(reason), only(reason.read("other"))];
  assertSame([cell, other], reason.rule.cells, "those are not the pair");
  return { cell, other };
}

/** "{other} is {digits}". Returns what that leaves to the cell. */
function leftByOther(reason, cell, other) {
  assert.deepEqual(reason.choice("digits"), reason.view.options(other), "those are not its candidates");
  return leftBy(reason, other, reason.choice("digits"), cell);
}

/** The cell's place on the thermometer, from 1, and the most that this leaves it. */
function placeOf(reason) {
  const { view, rule, read } = reason;
  const [cell, count] = [subjectOf(reason), rule.line.length];
  assert.equal(read("count"), count);
  const place = rule.line.indexOf(cell) + 1;
  return { cell, place, isTip: place === count, most: view.size - (count - place) };
}

const alongThermometer = (direction, isKnown) => (reason) => {
  const { view, rule, read } = reason;
  const [cell, other, steps] = [subjectOf(reason), only(read("other")), read("steps")];
  assert.equal(rule.line[rule.line.indexOf(cell) - direction * steps], other, "it is not that far along");
  const options = view.options(other);
  assert.equal(read("limit"), isKnown ? only(options) : options.at(direction > 0 ? 0 : -1));
  assert.equal(read("bound"), read("limit") + direction * steps);
  return (struck, digit) => struck === cell && direction * (digit - read("bound")) < 0;
};

/** `amountsIn` reads the sums that the other stretch is said to have. */
const matchingStretch = (amountsIn) => (reason) => {
  const { view, rule, read, choice } = reason;
  const [cell, own, other] = [subjectOf(reason), read("own"), read("other")];
  assert.ok(isWithin([`${own}`, `${other}`], rule.stretches.map(String)) && own.includes(cell));
  const sumsOf = (cells, options) => valuesOfWays(view.puzzle, cells, options, (way) => sumAt(way, cells));
  assertSame(amountsIn(read), sumsOf(other, view.options), "it can make other sums");
  const sums = sumsOf(own, supposing(view.options, cell, choice("digits")));
  assert.deepEqual(without(sums, amountsIn(read)), sums, "they could match");
  return among([cell], choice("digits"));
};

export const PHRASES = {
  only_ways({ view, rule, read, shown }) {
    const [cells, ways] = [read("cells"), waysIn(shown("ways"))];
    assert.ok(isWithin(cells, rule.cells));
    assertSame(ways, waysToMeet(view.puzzle, rule, view.options, cells), "those are not the ways");
    return inNoWay(cells, ways);
  },
  no_way(reason) {
    const [{ view, rule, choice }, cell] = [reason, subjectOf(reason)];
    assert.ok(
      !canBeMet(view.puzzle, rule, supposing(view.options, cell, choice("digits"))),
      "there is a way",
    );
    return among([cell], choice("digits"));
  },

  pair_leaves(reason) {
    const { cell, other } = pairOf(reason);
    assert.deepEqual(reason.choice("left"), leftByOther(reason, cell, other));
    return outside([cell], reason.choice("left"));
  },
  pair_bars(reason) {
    const [{ cell, other }, barred] = [pairOf(reason), reason.choice("barred")];
    assert.deepEqual(without(barred, leftByOther(reason, cell, other)), barred);
    return among([cell], barred);
  },
  pair_needs(reason) {
    const [{ cell, other }, { view, choice }] = [pairOf(reason), reason];
    const needed = choice("digits").map((digit) => leftBy(reason, cell, [digit], other));
    assert.ok(
      needed.every((digits) => digits.length),
      "a digit has no partner at all",
    );
    assert.deepEqual(choice("needed"), distinct(needed.flat()));
    assert.deepEqual(without(view.options(other), choice("needed")), view.options(other), "it can");
    return among([cell], choice("digits"));
  },
  pair_alone(reason) {
    const [{ cell, other }, digits] = [pairOf(reason), reason.choice("digits")];
    assert.deepEqual(leftBy(reason, cell, digits, other), [], "there is a partner");
    return among([cell], digits);
  },
  pair_never(reason) {
    const [{ cells }, digits] = [reason.rule, reason.choice("digits")];
    assert.equal(cells.length, 2);
    for (const [cell, other] of [cells, cells.toReversed()])
      assert.deepEqual(leftBy(reason, cell, digits, other), [], "there is a partner");
    return among(cells, digits);
  },

  thermo_bulb(reason) {
    const { cell, place, most } = placeOf(reason);
    assert.deepEqual([place, reason.read("most")], [1, most]);
    return (struck, digit) => struck === cell && digit > most;
  },
  thermo_tip(reason) {
    const { cell, place, isTip } = placeOf(reason);
    assert.ok(isTip && reason.read("least") === place);
    return (struck, digit) => struck === cell && digit < place;
  },
  thermo_place(reason) {
    const { cell, place, most } = placeOf(reason);
    assert.deepEqual(["least", "most"].map(reason.read), [place, most]);
    return (struck, digit) => struck === cell && (digit < place || digit > most);
  },
  thermo_after: alongThermometer(1, false),
  thermo_after_digit: alongThermometer(1, true),
  thermo_before: alongThermometer(-1, false),
  thermo_before_digit: alongThermometer(-1, true),

  quadruple_full({ rule }) {
    assert.equal(rule.listed.length, 4);
    return outside(rule.cells, rule.listed);
  },
  quadruple_places({ view, rule, read }) {
    const [cells, digits] = ["cells", "digits"].map(read);
    const needed = rule.listed.filter((digit) => digits.includes(digit)).length;
    assert.ok(isWithin(digits, rule.listed) && read("needed") === needed && cells.length === needed);
    const places = rule.cells.filter((cell) => view.options(cell).some((digit) => digits.includes(digit)));
    assert.deepEqual(cells, places, "other cells would do");
    return outside(cells, digits);
  },
  between_ends({ view, rule, read }) {
    const atEnds = distinct([rule.named.first, rule.named.second].flatMap(view.options));
    assert.deepEqual(["least", "most"].map(read), [atEnds[0], atEnds.at(-1)]);
    return (cell, digit) => rule.inner.includes(cell) && (digit <= read("least") || digit >= read("most"));
  },
  renban_near({ view, rule, read, choice }) {
    const [other, digits] = [only(read("other")), choice("digits")];
    assert.ok(rule.stem === "renban" && rule.cells.includes(other));
    assert.deepEqual(digits, view.options(other), "those are not its candidates");
    const isNear = (digit) =>
      digits.some((own) => own !== digit && Math.abs(own - digit) < rule.cells.length);
    assert.deepEqual(choice("left"), everyDigit(view).filter(isNear));
    return outside(without(rule.cells, [other]), choice("left"));
  },
  stretch_sums: matchingStretch((read) => only(read("amounts"))),
  stretch_range: matchingStretch((read) => range(read("most") + 1).slice(read("least"))),

  ...SUM_PHRASES,
  ...SANDWICH_PHRASES,
};

/** These say which rule they are about. The rest have to follow its statement. */
export const standsAlone = (key) => key.startsWith("thermo_");
