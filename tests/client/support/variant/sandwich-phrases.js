// The sentences about a sandwich. See `phrases.js`.

import assert from "node:assert/strict";
import { assertSame, distinct, only, range, without } from "../arguments/grid.js";
import { sumAt } from "./reading.js";
import { valuesOfWays } from "./search.js";
import { among, outside, subjectOf } from "./terms.js";

const subsetsOf = (values) =>
  values.reduce((sets, value) => sets.flatMap((set) => [set, [...set, value]]), [[]]);
const otherCrust = ({ size }, crust) => only(without([1, size], [crust]));

/** The cells that could be the other end, if the `{cell}` had this crust and the `{lengths}` are right. */
function partnersOf(reason, crust) {
  const [{ view, rule, read }, cell] = [reason, subjectOf(reason)];
  const fillings = subsetsOf(range(view.size).slice(2)).filter(
    (digits) => digits.reduce((a, b) => a + b, 0) === rule.named.value,
  );
  const lengths = distinct(fillings.map((digits) => digits.length));
  assert.deepEqual(read("lengths"), [lengths], "a filling may have another length");
  const isAcross = (place) => lengths.includes(Math.abs(place - rule.line.indexOf(cell)) - 1);
  return rule.line.filter(
    (other, place) => isAcross(place) && view.options(other).includes(otherCrust(view, crust)),
  );
}

/** With its ends in these cells: those `inside`, and the `fillings` that their candidates allow. */
function spanOf({ view, rule }, ends) {
  const [start, end] = distinct(ends.map((cell) => rule.line.indexOf(cell)));
  const inside = rule.line.slice(start + 1, end);
  const options = (cell) => without(view.options(cell), [1, view.size]);
  const fillings = valuesOfWays(view.puzzle, inside, options, (digits) =>
    sumAt(digits, inside) === rule.named.value
      ? `${distinct(inside.map((cell) => digits[cell]))}`
      : undefined,
  );
  return { ends, inside, fillings };
}

/** "Wherever that sandwich fits". */
function spansOf(reason) {
  const { view, rule } = reason;
  const placesOf = (crust) => rule.line.filter((cell) => view.options(cell).includes(crust));
  const pairs = placesOf(1).flatMap((low) => without(placesOf(view.size), [low]).map((high) => [low, high]));
  return pairs.map((ends) => spanOf(reason, ends)).filter(({ fillings }) => fillings.length);
}

const inEvery = ({ rule }, sets) => rule.cells.filter((cell) => sets.every((cells) => cells.includes(cell)));

export const SANDWICH_PHRASES = {
  sandwich_distance(reason) {
    const crusts = reason.choice("digits");
    for (const crust of crusts) assert.deepEqual(partnersOf(reason, crust), [], "the other end has a place");
    return among([subjectOf(reason)], crusts);
  },
  sandwich_unfilled(reason) {
    const [cell, crust, others] = [subjectOf(reason), only(reason.choice("digits")), reason.choice("others")];
    assertSame(others, partnersOf(reason, crust), "those are not the places for the other end");
    for (const other of others) assert.deepEqual(spanOf(reason, [cell, other]).fillings, [], "they could");
    return among([cell], [crust]);
  },
  sandwich_ends(reason) {
    const ends = spansOf(reason).map((span) => span.ends);
    assert.deepEqual(reason.read("cells"), inEvery(reason, ends), "it fits elsewhere");
    assert.deepEqual(reason.choice("digits"), [1, reason.view.size]);
    return outside(reason.read("cells"), reason.choice("digits"));
  },
  sandwich_inside(reason) {
    const [spans, { listed, more, sign }] = [spansOf(reason), reason.read("ways")];
    const insides = spans.map((span) => span.inside);
    assert.deepEqual([reason.read("cells"), more, sign], [inEvery(reason, insides), 0, "+"]);
    assertSame(listed, [...new Set(spans.flatMap((span) => span.fillings))], "those are not its fillings");
    return outside(reason.read("cells"), listed.flat());
  },
};
