// A forcing argument: numbered lines, each of which must follow from those that it cites.

import assert from "node:assert/strict";
import { assertCalculationHolds, uncagedShare } from "../calculation.js";
import { RULE_INFERENCES } from "../variant/forcing.js";
import { atLine, read, valueOf } from "./facts.js";
import { assertSame, distinct, isWithin, only, without } from "./grid.js";

const placing = ({ cell, digit }) => ({ cells: [only(cell)], digit: only(digit) });

/** For each of a line's losses, its candidates. A bare digit is the line's cell's, and a bare cell has its digit. */
export function lostBy({ facts, losses }) {
  const { cell, digit } = read(facts);
  return losses.map(([, lost]) => {
    const value = valueOf(lost);
    if (lost[0] === "strikes") return value;
    return value.map((each) => (lost[0] === "digits" ? [only(cell), each] : [each, only(digit)]));
  });
}

function assertCellLoses(grid, cell, lost, left) {
  assert.ok(!grid.digits[cell]);
  const all = grid.candidates(cell).map((digit) => [cell, digit]);
  assertSame([...lost, ...left], all, "the losses are not the cell's other candidates");
}

function assertHouseLoses(grid, { house, digit }, lost, left) {
  const all = grid.places(only(house), only(digit)).map((cell) => [cell, digit[0]]);
  assertSame([...lost, ...left], all, "the losses are not the digit's other places");
}

/** Checks that the total of some houses leaves `rest` for the cells, which stick in or out of them. */
function overhangOf(grid, { houses, cage_cells: cells, rest, total: [key, shown] }) {
  const region = distinct(houses.flatMap((house) => grid.cellsOf(house)));
  assert.equal(region.length, houses.length * grid.size, "the houses overlap");
  const isInside = isWithin(cells, region);
  assert.ok(isInside || without(cells, region).length === cells.length, "they stick both in and out");
  const counted = isInside ? without(region, cells) : [...region, ...cells];
  const placedIn = (some) => some.reduce((sum, cell) => sum + grid.digits[cell], 0);
  const shares = grid.cages.map((cage) => {
    const [others, open] = [without(cage.cells, counted), cage.cells.filter((cell) => !grid.digits[cell])];
    if (isWithin(open, counted)) return cage.target - placedIn(others);
    assert.ok(isWithin(open, others), "a cage's share is not known");
    return placedIn(without(cage.cells, others));
  });
  const uncaged = uncagedShare(grid, distinct(counted));
  const total = (houses.length * grid.size * (grid.size + 1)) / 2;
  const difference = total - shares.reduce((sum, share) => sum + share, uncaged[0]?.amount ?? 0);
  assert.equal(isInside ? difference : -difference, rest, "the total leaves something else");

  assert.equal(key, isInside ? "innies_total" : "outies_total");
  const others = total - difference;
  assert.deepEqual(
    [shown.sum[1], shown.cells[1], shown.others[1], shown.rest[1]],
    [total, cells, others, rest],
  );
  const parts = grid.cages
    .map((cage, number) => ({
      number,
      part: cage.cells.filter((cell) => counted.includes(cell)),
      amount: shares[number],
    }))
    .filter(({ part }) => part.length);
  assertCalculationHolds(grid, shown, [...parts, ...uncaged], "+");
  return { cells, sign: "+", target: rest };
}

const groupOf = (grid, facts) => (facts.houses ? overhangOf(grid, facts) : grid.cages[facts.cage]);

/** Checks the ways that a line lists, and returns the digits that they leave to its cell. */
function leftByGroup(grid, facts, lost) {
  const [{ cage_cells: cells, ways, cell }, group] = [facts, groupOf(grid, facts)];
  const own = group.cells;
  assert.ok(cells.includes(only(cell)) && isWithin(cells, own));
  assert.ok(without(own, cells).every((other) => grid.digits[other]));
  const all = grid.fillings(group, lost).map((way) => cells.map((each) => way[own.indexOf(each)]));
  const listed = ways.listed.map(String);
  assert.equal(ways.sign, " ", "the ways are not given cell by cell");
  assert.ok(isWithin(listed, all.map(String)) && new Set(listed).size === listed.length, "a way is wrong");
  assert.ok(listed.length && listed.length + ways.more === all.length, "a way is missing");
  return distinct(all.map((way) => way[cells.indexOf(cell[0])]));
}

/** Each returns what its line has shown: that a node `is` true, that candidates are `not`, or a `deadEnd`. */
const INFERENCES = {
  last_digit(grid, facts, lost) {
    assertCellLoses(grid, only(facts.cell), lost, [[facts.cell[0], only(facts.digit)]]);
    return { is: placing(facts) };
  },
  last_place(grid, facts, lost) {
    assertHouseLoses(grid, facts, lost, [[only(facts.cell), only(facts.digit)]]);
    return { is: placing(facts) };
  },
  cage_forces(grid, facts, lost) {
    assertSame(leftByGroup(grid, facts, lost), [only(facts.digit)], "the cage leaves another digit");
    return { is: placing(facts) };
  },
  cage_rules_out(grid, facts, lost) {
    const left = leftByGroup(grid, facts, lost);
    assert.ok(facts.digits.length && isWithin(facts.digits, without(grid.candidates(facts.cell[0]), left)));
    return { not: facts.digits.map((digit) => [facts.cell[0], digit]) };
  },
  no_digit(grid, { cell }, lost) {
    assertCellLoses(grid, only(cell), lost, []);
    return { deadEnd: ["cells", cell] };
  },
  no_place(grid, facts, lost) {
    assertHouseLoses(grid, facts, lost, []);
    return { deadEnd: ["houses", facts.house] };
  },
  no_filling(grid, { cage }, lost) {
    assert.deepEqual(grid.fillings(grid.cages[cage], lost), [], "the cage can be filled");
    return { deadEnd: ["cage", cage] };
  },
  total_forces: (...line) => INFERENCES.cage_forces(...line),
  total_rules_out: (...line) => INFERENCES.cage_rules_out(...line),
  no_total(grid, facts, lost) {
    assert.deepEqual(grid.fillings(overhangOf(grid, facts), lost), [], "the cells can make the sum");
    return { deadEnd: ["cells", facts.cage_cells] };
  },
  ...RULE_INFERENCES,
};

class Argument {
  /** For each line so far: what it has shown, the lines that it `cites`, and whether it `isWithdrawn`. */
  shown = [];
  /** The lines whose suppositions are in force, outermost first. Lines are counted from 0 here. */
  open = [];

  constructor(grid) {
    this.grid = grid;
  }

  add(line) {
    const facts = read(line.facts);
    assert.equal(line.key === "refuted", !!this.shown.at(-1)?.deadEnd, "a dead end ends a supposition");
    assert.equal(line.key === "suppose", !this.shown.length, "one supposition comes first");
    assert.ok(this.open.length || !this.shown.length, "the argument is already over");
    assert.equal(
      line.losses.length > 0,
      line.key in INFERENCES,
      "only an inference has losses, and needs one",
    );
    let shown;
    if (line.key === "refuted") shown = this.#refute(facts);
    else if (["suppose", "suppose_too"].includes(line.key)) shown = this.#suppose(facts);
    else shown = this.#infer(line, facts);
    assert.equal(line.depth, this.open.length, "the depth is wrong");
    const isRepeat = (earlier) =>
      !earlier.isWithdrawn && JSON.stringify(earlier.is) === JSON.stringify(shown.is);
    assert.ok(!shown.is || !this.shown.some(isRepeat), "that is already known");
    this.shown.push(shown);
  }

  #suppose(facts) {
    const is = placing(facts);
    assert.ok(this.grid.has(is.cells[0], is.digit), "it supposes what is no candidate");
    this.open.push(this.shown.length);
    return { is, cites: [] };
  }

  #refute(facts) {
    const [supposition, deadEnd] = [this.open.pop(), this.shown.length - 1];
    assert.equal(facts.line, supposition + 1, "that is not the latest supposition");
    assert.deepEqual(placing(facts), this.shown[supposition].is, "that is not what was supposed");
    for (const inside of this.shown.slice(supposition)) inside.isWithdrawn = true;
    return { not: [[facts.cell[0], facts.digit[0]]], cites: [deadEnd] };
  }

  #infer(line, facts) {
    assert.ok(INFERENCES[line.key], `${line.key} is no line of a forcing argument`);
    const [lost, cites] = [lostBy(line), line.losses.map(([number]) => number - 1)];
    cites.forEach((cited, index) => {
      const { is, not, isWithdrawn } = this.shown[cited] ?? {};
      assert.ok((is || not) && !isWithdrawn && lost[index].length, `line ${cited + 1} is not in force`);
      for (const gone of lost[index]) {
        const isRuledOut = is ? this.grid.clashes(gone, is) : not.map(String).includes(`${gone}`);
        assert.ok(this.grid.has(...gone) && isRuledOut, `line ${cited + 1} does not rule out ${gone}`);
        assert.ok(
          this.grid.cages[facts.cage]?.cells.includes(gone[0]) ?? facts.cage_cells?.includes(gone[0]) ?? true,
          `${gone} is outside the cage`,
        );
      }
    });
    return { ...INFERENCES[line.key](this.grid, facts, lost.flat()), cites };
  }

  /** A supposition is needed only if its own contradiction rests on it. */
  needless() {
    const needed = new Set([this.shown.length - 1]);
    for (const index of needed) for (const cited of this.shown[index].cites) needed.add(cited);
    return [...this.shown.keys()].filter((index) => !needed.has(index)).map((index) => index + 1);
  }
}

function checkArgument(grid, facts, step) {
  const argument = new Argument(grid);
  step.lines.forEach((line, index) => atLine(index, () => argument.add(line)));
  const { shown, open } = argument;
  assert.ok(step.sentence === "sentence" && shown.length && !open.length, "nothing is refuted");
  assert.deepEqual(argument.needless(), [], "some lines are needless");
  assertSame(facts.strikes, shown.at(-1).not, "the argument refutes something else");
  assert.deepEqual(step.facts.dead_end, shown.at(-2).deadEnd, "the contradiction is elsewhere");
  assert.equal(facts.length, shown.length, "the length is wrong");
  return shown;
}

export const FORCING = {
  "forcing-chain"(grid, facts, step) {
    const inferences = checkArgument(grid, facts, step).slice(1, -2);
    assert.ok(
      inferences.every(({ cites, deadEnd }) => distinct(cites).length === 1 && !deadEnd),
      "wrong technique: a line does not rest on just one other",
    );
  },
  "forcing-net"(grid, facts, step) {
    checkArgument(grid, facts, step);
  },
};
