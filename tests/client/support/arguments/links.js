// The lines of a chain: each link, and what its two ends rule out.

import assert from "node:assert/strict";
import { atLine, read } from "./facts.js";
import { assertSame, distinct, isWithin, only, without } from "./grid.js";

export const nodeOf = (cells, digits) => ({ cells, digit: only(digits) });
export const nameOf = ({ cells, digit }) => `${digit}@${distinct(cells)}`;
export const assertSameNode = (one, other, message) => assert.equal(nameOf(one), nameOf(other), message);

/** Cells of one house, with one digit more than there are cells. */
export function assertAlmostLocked(grid, cells, digits) {
  assert.ok(cells.every((cell) => !grid.digits[cell]) && distinct(cells).length === cells.length);
  assert.ok(grid.housesWith(cells).length, "the set's cells share no house");
  assertSame(digits, grid.digitsOf(cells), "those are not the set's digits");
  assert.equal(digits.length, cells.length + 1, "the set has not one digit to spare");
}

function strongInHouse(grid, from, to, { house }) {
  assert.equal(from.digit, to.digit);
  assertSame(
    grid.places(only(house), from.digit),
    [...from.cells, ...to.cells],
    "the house has other places",
  );
}

function weakInHouse(grid, from, to, _, { house }) {
  const cells = [...from.cells, ...to.cells];
  assert.equal(from.digit, to.digit);
  assert.equal(distinct(cells).length, cells.length, "the two ends overlap");
  assert.ok(isWithin(cells, grid.withoutRepeats(house)), "they are not all in that house");
}

function withinCell(_, from, to) {
  assert.equal(only(from.cells), only(to.cells));
  assert.notEqual(from.digit, to.digit);
}

const betweenCells =
  (check) =>
  (grid, from, to, ...facts) => {
    [from, to].forEach(({ cells }) => only(cells));
    check(grid, from, to, ...facts);
  };

const LINKS = {
  strong_cell(grid, from, to) {
    withinCell(grid, from, to);
    assertSame(grid.candidates(from.cells[0]), [from.digit, to.digit], "the cell has other candidates");
  },
  strong_house: betweenCells(strongInHouse),
  strong_group: strongInHouse,
  strong_set(grid, from, to, { cells, count, digits, house }) {
    assertAlmostLocked(grid, cells, digits);
    assert.equal(count, cells.length);
    assert.ok(isWithin(cells, grid.cellsOf(only(house))), "the set is not in that house");
    assert.notEqual(from.digit, to.digit);
    for (const node of [from, to]) assertSame(node.cells, grid.holders(cells, node.digit));
  },
  weak_cell: withinCell,
  weak_house: betweenCells(weakInHouse),
  weak_group: weakInHouse,
  weak_sight(grid, from, to) {
    assert.equal(from.digit, to.digit);
    assert.ok(
      from.cells.every((cell) => grid.clashes([cell, from.digit], to)),
      "they do not all see each other",
    );
  },
};

export function checkLink(grid, { key, facts: told, losses }) {
  assert.ok(LINKS[key] && !losses.length, `${key} is not a link`);
  const facts = read(told);
  const [from, to] = [nodeOf(facts.from, facts.from_digit), nodeOf(facts.to, facts.to_digit)];
  for (const { cells, digit } of [from, to])
    assert.ok(cells.length && !without(cells, grid.holders(cells, digit)).length, "an end is no candidate");
  LINKS[key](grid, from, to, facts, told);
  return { key, kind: key.split("_")[0], from, to, facts };
}

/** Each says whether its own words, and not merely the chain, account for a strike. */
const ENDS = {
  ends_digit(grid, from, to) {
    assert.equal(from.digit, to.digit);
    return (strike) => strike[1] === from.digit && grid.clashes(strike, from) && grid.clashes(strike, to);
  },
  ends_cell(grid, from, to) {
    withinCell(grid, from, to);
    return ([cell, digit]) => cell === from.cells[0] && digit !== from.digit && digit !== to.digit;
  },
  ends_mixed(grid, from, to) {
    assert.notEqual(from.digit, to.digit);
    assert.ok(grid.clashes([only(to.cells), from.digit], from), "the one end does not see the other");
    return ([cell, digit]) => cell === to.cells[0] && digit === from.digit;
  },
  ends_meet(grid, from, to) {
    assertSameNode(from, to);
    return (strike) => grid.clashes(strike, from);
  },
};

function checkEnd(grid, { key, facts: told }, nodes) {
  const facts = read(told);
  assert.ok(ENDS[key] && facts.strikes.length, `${key} concludes nothing`);
  const ends = [nodeOf(facts.from, facts.from_digit), nodeOf(facts.to, facts.to_digit)];
  assertSame(ends.map(nameOf), [nodes[0], nodes.at(-1)].map(nameOf), "those are not the chain's ends");
  const follows = ENDS[key](grid, ...ends);
  for (const strike of facts.strikes) assert.ok(follows(strike), `${key} does not account for ${strike}`);
  return facts.strikes;
}

/** Checks lines that are links and then conclusions. Returns the links, and the nodes along them. */
export function checkChain(grid, lines, strikes) {
  const count = lines.findIndex(({ key }) => key in ENDS);
  assert.ok(count > 0, "there is no chain with a conclusion");
  const links = lines.slice(0, count).map((line, index) => atLine(index, () => checkLink(grid, line)));
  assert.equal(links.length % 2, 1, "a chain starts and ends with a strong link");
  links.forEach((link, index) =>
    atLine(index, () => {
      assert.equal(link.kind, index % 2 ? "weak" : "strong", "the kinds do not alternate");
      if (index) assertSameNode(link.from, links[index - 1].to, "it does not start where the last ended");
    }),
  );
  const nodes = [links[0].from, ...links.map((link) => link.to)];
  const claims = nodes.map((node, index) => `${nameOf(node)} ${index % 2}`);
  assert.equal(new Set(claims).size, claims.length, "the chain goes round a needless loop");

  const concluded = lines
    .slice(count)
    .flatMap((line, index) => atLine(count + index, () => checkEnd(grid, line, nodes)));
  assertSame(concluded, strikes, "the lines strike other candidates");
  return { links, nodes };
}
