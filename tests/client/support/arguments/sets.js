// The rungs that tie almost locked sets together.

import assert from "node:assert/strict";
import { atLine, read } from "./facts.js";
import { assertSame, only } from "./grid.js";
import { assertAlmostLocked, assertSameNode, checkChain, checkLink } from "./links.js";

const nodeIn = (grid, cells, digit) => ({ cells: grid.holders(cells, digit), digit });

/** The chain goes through the named sets in turn, into each by one of `digits` and out by the next. */
function throughSets(grid, facts, { lines, sentence }, names, digits) {
  const { links } = checkChain(grid, lines, facts.strikes);
  assert.ok(sentence === "sentence" && links.length === 2 * names.length - 1, "wrong technique");
  names.forEach((name, index) => {
    const [cells, link] = [facts[name], links[2 * index]];
    assertAlmostLocked(grid, cells, facts[`${name}_digits`]);
    assert.equal(link.key, cells.length > 1 ? "strong_set" : "strong_cell");
    assertSame(link.facts.cells ?? link.from.cells, cells, `the lines have another ${name} set`);
    assertSameNode(link.from, nodeIn(grid, cells, only(digits[index])));
    assertSameNode(link.to, nodeIn(grid, cells, only(digits[index + 1])));
  });
}

function lockedSets(grid, facts, { lines }) {
  const { first, second, shared, strikes } = facts;
  assert.ok(shared.length === 2 && lines.length === 5, "wrong technique");
  ["first", "second"].forEach((name, index) =>
    atLine(index, () => {
      const [cells, digits, told] = [facts[name], facts[`${name}_digits`], read(lines[index].facts)];
      assertAlmostLocked(grid, cells, digits);
      assert.equal(lines[index].key, cells.length > 1 ? "set" : "set_of_one");
      assert.deepEqual(
        [told.cells, told.count, told.digits, told.ties],
        [cells, cells.length, digits, shared],
      );
    }),
  );
  shared.forEach((digit, index) =>
    atLine(2 + index, () => {
      const { kind, from, to } = checkLink(grid, lines[2 + index]);
      assert.equal(kind, "weak");
      assertSameNode(from, nodeIn(grid, first, digit));
      assertSameNode(to, nodeIn(grid, second, digit));
    }),
  );
  const told = read(lines[4].facts);
  assert.deepEqual([lines[4].key, told.digits, told.strikes], ["locked", shared, strikes]);

  const needed = [
    ...shared.map((digit) => nodeIn(grid, [...first, ...second], digit)),
    ...[first, second].flatMap((cells) =>
      grid.digitsOf(cells).flatMap((digit) => (shared.includes(digit) ? [] : nodeIn(grid, cells, digit))),
    ),
  ];
  for (const strike of strikes)
    assert.ok(
      needed.some((node) => grid.clashes(strike, node)),
      `${strike} would stop nothing`,
    );
}

export const SETS = {
  "als-xz"(grid, facts, step) {
    if (step.sentence === "locked_sentence") lockedSets(grid, facts, step);
    else throughSets(grid, facts, step, ["first", "second"], [facts.struck, facts.shared, facts.struck]);
  },
  "als-xy-wing"(grid, facts, step) {
    const digits = [facts.struck, facts.shared, facts.other_shared, facts.struck];
    throughSets(grid, facts, step, ["first", "third", "second"], digits);
  },
};
