// Lists of ways to fill a cage, as a sentence gives them, against those found by brute force.

import assert from "node:assert/strict";
import { OPERATIONS, signsOf } from "./rules.js";

const TALLIES = Array.from({ length: 10 }, (_, digit) => 10 ** digit);

/** Ways as text that does not depend on their order, nor on the order within each. */
export function asCombinations(ways) {
  // A large cage has too many orders to sort each.
  const byTally = new Map();
  for (const way of ways)
    byTally.set(
      way.reduce((tally, digit) => tally + TALLIES[digit], 0),
      way,
    );
  return [...byTally.values()].map((way) => way.toSorted().join("")).sort();
}

/** A sentence lists the first few ways, and counts the rest. */
export function assertLists([, listed, more], ways, write = asCombinations) {
  const all = write(ways);
  assert.equal(listed.length + more, all.length);
  assert.equal(new Set(write(listed)).size, listed.length, "a way is listed twice");
  for (const way of write(listed)) assert.ok(all.includes(way), `${way} is not among ${all}`);
}

export const asOrders = (ways) => ways.map((way) => way.join("")).sort();

/** Each way, worked out as it is written, makes the target by an operation that the clue allows. */
export function assertWrittenRightly([, listed, , signs], cage) {
  listed.forEach((way, index) => {
    const sign = way.length > 1 ? (signs[index] ?? signs) : signsOf(cage)[0];
    assert.ok(signsOf(cage).includes(sign), `the clue does not allow ${way.join(sign)}`);
    assert.equal(way.reduce(OPERATIONS[sign]), cage.target, way.join(sign));
  });
}
