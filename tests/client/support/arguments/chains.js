// The rungs whose argument is one chain. Each is given the grid, the step's facts, and the step.

import assert from "node:assert/strict";
import { BOX, COLUMN, ROW, assertSame, kindOf, only } from "./grid.js";
import { assertSameNode, checkChain, nameOf, nodeOf } from "./links.js";

function chainOf(grid, facts, { lines }) {
  const chain = checkChain(grid, lines, facts.strikes);
  assertSameNode(nodeOf(facts.start, facts.start_digit), chain.nodes[0], "the chain starts elsewhere");
  assertSameNode(nodeOf(facts.end, facts.end_digit), chain.nodes.at(-1), "the chain ends elsewhere");
  assert.equal(facts.length, chain.links.length, "the length is wrong");
  return chain;
}

const isSingle = ({ cells }) => cells.length === 1;
const assertOneDigit = (nodes, digit) =>
  assert.ok(
    nodes.every((node) => node.digit === digit),
    "the chain leaves its digit",
  );

/** A rung that is any chain of a kind. */
const chainWhere = (isOfKind) => (grid, facts, step) => {
  const { links, nodes } = chainOf(grid, facts, step);
  assert.equal(step.sentence, nameOf(nodes[0]) === nameOf(nodes.at(-1)) ? "loop_sentence" : "sentence");
  assert.ok(
    !links.some(({ key }) => key === "strong_set") && isOfKind(nodes, links, grid),
    "wrong technique",
  );
  // A chain of one link has a simpler name, so that is not counted as a part that would do.
  for (let first = 0; first < nodes.length; first += 2) {
    for (let last = first + 3; last < nodes.length && last - first < links.length; last += 2) {
      const suffices = (strike) => grid.clashes(strike, nodes[first]) && grid.clashes(strike, nodes[last]);
      assert.ok(!facts.strikes.every(suffices), `lines ${first + 1} to ${last} would do alone`);
    }
  }
};

/** Two lines with two places each, whose near ends share a house. Returns the kinds of those three. */
function twoStrongLinks(grid, facts, step) {
  const { links, nodes } = chainOf(grid, facts, step);
  assert.equal(step.sentence, "sentence");
  assertOneDigit(nodes, only(facts.digits));
  assert.deepEqual(
    nodes.map(({ cells }) => only(cells)),
    [facts.start, facts.near_start, facts.near_end, facts.end].map(only),
  );
  assertSame(
    facts.houses.map((house) => grid.places(house, nodes[0].digit)),
    [links[0], links[2]].map(({ from, to }) => [...from.cells, ...to.cells].sort((a, b) => a - b)),
    "those are not the lines with two places",
  );
  const cover = only(facts.cover);
  assert.ok(
    grid.housesWith([...facts.near_start, ...facts.near_end]).includes(cover),
    "not the shared house",
  );
  return `${facts.houses.map(kindOf).sort()} ${kindOf(cover)}`;
}

export const CHAINS = {
  skyscraper: (...given) =>
    assert.ok([`${ROW},${ROW} ${COLUMN}`, `${COLUMN},${COLUMN} ${ROW}`].includes(twoStrongLinks(...given))),
  "two-string-kite": (...given) => assert.equal(twoStrongLinks(...given), `${ROW},${COLUMN} ${BOX}`),

  "w-wing"(grid, facts, step) {
    const { nodes } = chainOf(grid, facts, step);
    const [start, end, bridged, struck] = [facts.start, facts.end, facts.bridge_digit, facts.struck].map(
      only,
    );
    assert.ok(step.sentence === "sentence" && nodes.length === 6 && start !== end);
    assert.equal(step.facts.pair[0], "choice");
    assertSame(facts.pair, [bridged, struck]);
    for (const cell of [start, end]) assertSame(grid.candidates(cell), facts.pair);
    assertOneDigit(nodes.slice(1, -1), bridged);
    assertOneDigit([nodes[0], nodes[5]], struck);
    assertSame(facts.bridge, grid.places(only(facts.houses), bridged), "those are not the house's places");
    assertSame(facts.bridge, [only(nodes[2].cells), only(nodes[3].cells)]);
    assert.ok(grid.sees(start, nodes[2].cells[0]) && grid.sees(end, nodes[3].cells[0]));
  },

  "empty-rectangle"(grid, facts, step) {
    const { nodes } = chainOf(grid, facts, step);
    const [digit, start, near] = [facts.digits, facts.start, facts.near_start].map(only);
    const [box, line, arm, otherArm] = [facts.box, facts.line, facts.arm, facts.other_arm].map(only);
    assert.ok(step.sentence === "sentence" && nodes.length === 4 && only(nodes[1].cells) === near);
    assertOneDigit(nodes, digit);
    assert.ok(kindOf(box) === BOX && kindOf(line) !== BOX);
    assertSame([arm, otherArm].map(kindOf), [ROW, COLUMN]);
    assertSame(grid.places(line, digit), [start, near]);
    assert.ok(!grid.isIn(start, box) && !grid.isIn(near, box) && grid.isIn(near, arm));
    const pushed = grid.places(box, digit).filter((cell) => !grid.isIn(cell, arm));
    assertSame(pushed, nodes[3].cells);
    assert.ok(
      [...pushed, only(facts.targets)].every((cell) => grid.isIn(cell, otherArm)),
      "the digit is not pushed into that line",
    );
  },

  "x-chain": chainWhere((nodes) => nodes.every((node) => isSingle(node) && node.digit === nodes[0].digit)),
  "xy-chain": chainWhere(
    (nodes, links) =>
      nodes.every(isSingle) && links.every(({ kind, key }) => kind === "weak" || key === "strong_cell"),
  ),
  aic: chainWhere((nodes) => nodes.every(isSingle)),
  // Cells that share two houses are where a box meets a line.
  "grouped-aic": chainWhere((nodes, _, grid) =>
    nodes.every(({ cells }) => grid.housesWith(cells).length > 1),
  ),
};
