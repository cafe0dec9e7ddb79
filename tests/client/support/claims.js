// What each reason claims, checked the slow way against a board: `digits`, and `candidates(cell)`.

import assert from "node:assert/strict";
import { digitsIn, distinct, range } from "./arguments/grid.js";
import { assertCalculationHolds, uncagedShare } from "./calculation.js";
import { fillingsOf, forbidsRepeats, homesOf, sees } from "./rules.js";
import { numbered } from "./variant/names.js";
import { asOrders, assertLists, assertWrittenRightly } from "./ways.js";
import { assertWhyHolds } from "./why.js";

const sum = (values) => values.reduce((a, b) => a + b, 0);
const product = (values) => values.reduce((a, b) => a * b, 1);

export class View {
  constructor(puzzle, digits, candidates) {
    Object.assign(this, { puzzle, digits, size: puzzle.size });
    this.candidates = (cell) => (digits[cell] ? [] : candidates(cell));
  }

  cellsOf = (houses) =>
    range(this.size ** 2).filter((cell) =>
      homesOf(this.puzzle, cell).some((house) => houses.includes(house)),
    );

  sees = (one, other) => sees(this.puzzle, one, other);
  seesPlaced = (cell, digit) =>
    this.digits.some((placed, other) => placed === digit && this.sees(cell, other));
  options = (cell) => (this.digits[cell] ? [this.digits[cell]] : this.candidates(cell));
  places = (cells, digits) =>
    cells.filter((cell) => this.candidates(cell).some((own) => digits.includes(own)));

  /** Every way to write in a cage, cell by cell. */
  fillings(number, options = this.options) {
    const cage = this.puzzle.cages[number];
    return fillingsOf(this.puzzle, cage, cage.cells.map(options));
  }

  /** Every way to write in some cells so that they add up to `target`. */
  waysToAdd = (cells, target) =>
    fillingsOf(this.puzzle, { cells, sign: "+", target }, cells.map(this.options));

  /** The digits that a filling puts in these cells. */
  partOf(number, filling, cells) {
    return filling.filter((_, slot) => cells.includes(this.puzzle.cages[number].cells[slot]));
  }
}

/**
 * What each cage makes in the houses without the step's cells, or with them added. A player must be able
 * to read that off the sums and the placed digits, with no candidates.
 */
export function knownShares(view, { facts, sentence }) {
  const [house, cells] = [view.cellsOf(facts.houses[1]), facts.cells[1]];
  const areOutside = sentence === "outie_sentence";
  assert.ok(cells.every((cell) => !view.digits[cell] && house.includes(cell) !== areOutside));
  const placedIn = (some) => sum(some.map((cell) => view.digits[cell]));
  const isFull = (some) => some.every((cell) => view.digits[cell]);
  const isCounted = (cell) => house.includes(cell) !== cells.includes(cell);
  const ofCages = view.puzzle.cages.flatMap((cage, number) => {
    const part = cage.cells.filter(isCounted);
    const beyond = cage.cells.filter((cell) => !part.includes(cell));
    if (!part.length) return [];
    assert.ok(isFull(part) || isFull(beyond), `what cage ${number} makes there is not known`);
    return { number, part, beyond, amount: isFull(part) ? placedIn(part) : cage.target - placedIn(beyond) };
  });
  return [...ofCages, ...uncagedShare(view, range(view.size ** 2).filter(isCounted))];
}

/** The arithmetic of the rule of 45. Returns what the step's cells add up to. */
function leftOver(view, step) {
  const { facts, rung, sentence } = step;
  const houses = facts.houses[1];
  assert.equal(houses.length > 1, rung.startsWith("wide-"), "wrong technique");
  assert.equal(view.cellsOf(houses).length, houses.length * view.size, "the houses overlap");
  assert.equal(facts.sum[1], houses.length * sum(range(view.size + 1)));
  const shares = knownShares(view, step);
  const amounts = shares.map(({ amount }) => amount);
  assert.deepEqual(facts.shares, ["shares", amounts.map((amount) => [amount]), "+"]);
  assert.equal(facts.others[1], sum(amounts));
  assertCalculationHolds(view, facts, shares, "+");
  const rest = (facts.sum[1] - sum(amounts)) * (sentence === "outie_sentence" ? -1 : 1);
  assert.equal(facts.rest[1], rest);
  return rest;
}

/**
 * Each checks a step's facts against the view. Where the sentence also claims that some candidates cannot
 * be, it returns a test of that. `removals.js` asks whether the strikes follow from what is shown.
 */
const CLAIMS = {
  "full-house"(view, { house, cells, digits }) {
    assert.deepEqual(
      house.filter((cell) => !view.digits[cell]),
      cells,
    );
    assert.ok(house.every((cell) => view.digits[cell] !== digits[0]));
  },
  /** A cell that sees the digit needs no candidates to show that it cannot take it. */
  "hidden-single"(view, { house, cells, digits }) {
    const open = house.filter((cell) => !view.digits[cell] && !view.seesPlaced(cell, digits[0]));
    assert.ok(cells.length === 1 && digits.length === 1 && open.includes(cells[0]));
    assert.deepEqual(
      view.places(
        open.filter((cell) => cell !== cells[0]),
        digits,
      ),
      [],
    );
  },
  "naked-single": (view, { cells, digits }) => assert.deepEqual(view.candidates(cells[0]), digits),

  "naked-pair"(view, { house, cells, digits }) {
    assert.deepEqual(distinct(cells.flatMap(view.candidates)), digits);
    assert.ok(cells.length === digits.length && cells.every((cell) => house.includes(cell)));
  },
  "hidden-pair"(view, { house, cells, digits }) {
    assert.deepEqual(view.places(house, digits), cells);
    assert.ok(cells.length === digits.length && !house.some((cell) => digits.includes(view.digits[cell])));
  },
  pointing(view, { house, cells, digits, facts }) {
    const cover = view.cellsOf(facts.cover[1]);
    assert.deepEqual(view.places(house, digits), cells);
    assert.equal(facts.cover[1].length, facts.houses[1].length);
    assert.ok(
      cells.every((cell) => cover.includes(cell)) && !house.some((cell) => view.digits[cell] === digits[0]),
    );
  },
  "xy-wing"(view, { facts }) {
    const [[pivot], pincers, [struck]] = [facts.pivot[1], facts.pincers[1], digitsIn(facts.struck[1])];
    assert.deepEqual(view.candidates(pivot), digitsIn(facts.pivot_digits[1]));
    for (const digit of view.candidates(pivot).filter((own) => own !== struck)) {
      const isForced = (pincer) => `${view.candidates(pincer)}` === `${distinct([digit, struck])}`;
      assert.ok(pincers.some((pincer) => view.sees(pivot, pincer) && isForced(pincer)));
    }
  },

  "last-in-cage"(view, { cage, digits, facts }) {
    const [last] = facts.cell[1];
    assert.deepEqual(
      cage.cells.filter((cell) => !view.digits[cell]),
      [last],
    );
    assert.deepEqual(
      cage.fillings.flatMap((filling) => cage.part(filling, [last])),
      digits,
    );
  },
  "cage-digits":
    (_, { cage }) =>
    (cell, digit) =>
      cage.cells.includes(cell) && !cage.fillings.flat().includes(digit),
  "cage-placement": (_, { cage }) => cage.keeping(() => true),
  "cage-pointing"(view, { cage, house, cells, digits }) {
    if (forbidsRepeats(view.puzzle)) {
      assert.ok(cage.fillings.every((filling) => filling.includes(digits[0])));
      assert.ok(cells.length && digits.length === 1);
      assert.deepEqual(view.places(cage.cells, digits), cells);
    } else assert.ok(cage.fillings.every((filling) => cage.part(filling, house).includes(digits[0])));
  },
  "rule-of-45"(view, { cells, digits, facts, step }) {
    assert.deepEqual([cells, digits], [facts.cell[1], [leftOver(view, step)]]);
    assert.ok(cells.length === 1 && step.place);
  },
  "innies-outies"(view, { cells, facts, step }) {
    const target = leftOver(view, step);
    const ways = view.waysToAdd(cells, target);
    assert.ok(distinct(cells).length === cells.length && cells.length >= 2 && cells.length <= 4);
    assertLists(facts.ways, ways);
    const clue = { cells, sign: "+", target };
    assertWrittenRightly(facts.ways, clue);
    assertWhyHolds(view, step, { clue, fillings: ways, kept: ways });
    return (cell, digit) => cells.includes(cell) && !ways.some((way) => way[cells.indexOf(cell)] === digit);
  },
  "cage-claiming"(view, { cage, house, cells, digits }) {
    assert.deepEqual(view.places(house, digits), cells);
    assert.ok(cells.every((cell) => cage.cells.includes(cell)));
    return cage.keeping((filling) => cage.part(filling, cells).includes(digits[0]));
  },
  "line-total"(view, { cage, house, cells, facts, step }) {
    const combine = step.sentence === "product_sentence" ? product : sum;
    const reduce = step.rung === "parity" ? (amount) => amount % 2 : (amount) => amount;
    const [whole, others, rest] = [facts.whole[1], facts.others[1], facts.rest[1]];
    const parts = view.puzzle.cages.flatMap((other, number) => {
      const part = other.cells.filter((cell) => house.includes(cell));
      return number !== facts.cage[1] && part.length ? { number, part } : [];
    });
    const shares = parts.map(({ number }) =>
      distinct(view.fillings(number).map((way) => combine(view.partOf(number, way, house)))),
    );
    if (shares.length) assert.deepEqual(facts.shares[1], shares);
    assert.ok(shares.every((amounts) => distinct(amounts.map(reduce)).length === 1));
    const lines = facts.houses[1].flatMap(() => range(view.size).map((index) => index + 1));
    assert.deepEqual([facts.sum[1], whole], [sum(lines), reduce(combine(lines))]);
    assert.equal(others, reduce(combine(shares.map(([amount]) => amount))));
    assert.equal(reduce(combine([others, rest])), whole);
    assert.deepEqual(
      cells,
      cage.cells.filter((cell) => house.includes(cell)),
    );
    if (step.rung !== "parity") {
      const exact = parts.map((part, index) => ({ ...part, amount: shares[index][0] }));
      assertCalculationHolds(view, facts, exact, combine === product ? "×" : "+");
    }
    const amountOf = (filling) => combine(cage.part(filling, house));
    return cage.keeping((filling) => reduce(amountOf(filling)) === rest, amountOf);
  },
  "cage-clash"(view, { cage, facts }) {
    const [rival, rivals] = [view.puzzle.cages[facts.rival[1]], view.fillings(facts.rival[1])];
    assertLists(facts.rival_ways, rivals);
    assertWrittenRightly(facts.rival_ways, rival);
    assert.deepEqual(facts.cage_cells[1], cage.cells);
    const collide = (ours, theirs) =>
      ours.some((digit, slot) =>
        theirs.some((other, place) => digit === other && view.sees(cage.cells[slot], rival.cells[place])),
      );
    const fits = (filling) => rivals.some((theirs) => !collide(filling, theirs));
    const follows = cage.keeping(fits);
    const dropped = cage.fillings.filter((filling) =>
      filling.some((digit, slot) => follows(cage.cells[slot], digit)),
    );
    assertLists(facts.dropped, dropped, asOrders);
    return follows;
  },
};

const SAME_CLAIM_AS = {
  "naked-triple": "naked-pair",
  "hidden-triple": "hidden-pair",
  claiming: "pointing",
  "x-wing": "pointing",
  swordfish: "pointing",
  "xyz-wing": "xy-wing",
  "band-total": "line-total",
  parity: "line-total",
  "wide-rule-of-45": "rule-of-45",
  "wide-innies-outies": "innies-outies",
};

export const kindOfClaim = ({ rung }) => SAME_CLAIM_AS[rung] ?? rung;

function cageOf(view, step) {
  const { facts } = step;
  const number = facts.cage[1];
  const [{ cells }, fillings] = [view.puzzle.cages[number], view.fillings(number)];
  assertLists(facts.ways, fillings);
  for (const ways of [facts.ways, facts.kept])
    if (ways) assertWrittenRightly(ways, view.puzzle.cages[number]);
  const part = (filling, region) => view.partOf(number, filling, region);
  const keeping = (keeps, amountOf) => {
    const kept = fillings.filter(keeps);
    if (facts.kept) assertLists(facts.kept, kept);
    if (facts.why) assertWhyHolds(view, step, { clue: view.puzzle.cages[number], fillings, kept, amountOf });
    return (cell, digit) =>
      cells.includes(cell) && !kept.some((filling) => filling[cells.indexOf(cell)] === digit);
  };
  return { cells, fillings, part, keeping };
}

export function assertNamesStrikes({ facts, strikes }) {
  const named = strikes.map(() => 0);
  for (const [bits, cells] of facts.strikes.slice(1)) for (const cell of cells) named[cell] |= bits;
  assert.deepEqual(named, strikes, "the sentence has other strikes");
  assert.deepEqual(
    facts.targets[1],
    range(strikes.length).filter((cell) => strikes[cell]),
  );
  assert.equal(
    facts.any_struck[1],
    strikes.reduce((a, b) => a | b),
  );
}

export function assertReasonHolds(view, told) {
  const step = numbered(view.puzzle, told);
  const { facts, strikes, place } = step;
  const [cells, digits] = [facts.cells[1], digitsIn(facts.digits[1])];
  const named = { step, facts, cells, digits, house: view.cellsOf(facts.houses?.[1] ?? []) };
  const cannotBe = CLAIMS[kindOfClaim(step)](view, {
    ...named,
    cage: facts.cage && cageOf(view, step),
  });
  if (place) assert.deepEqual(place, [facts.cell[1][0], ...digits]);
  else assertNamesStrikes(step);
  for (const [cell, struck] of strikes.entries()) {
    for (const digit of digitsIn(struck))
      assert.ok(view.candidates(cell).includes(digit) && (!cannotBe || cannotBe(cell, digit)));
  }
}
