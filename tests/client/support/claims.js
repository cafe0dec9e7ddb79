// What each reason claims, checked the slow way against a board: `digits`, and `candidates(cell)`.

import assert from "node:assert/strict";

const range = (length) => [...Array(length).keys()];
export const digitsIn = (bits) => range(9).flatMap((index) => ((bits >> index) & 1 ? [index + 1] : []));
const ascending = (values) => [...values].sort((a, b) => a - b);
const distinct = (values) => ascending(new Set(values));
const sum = (values) => values.reduce((a, b) => a + b, 0);
const product = (values) => values.reduce((a, b) => a * b, 1);

/** Ways as text that does not depend on their order, nor on the order within each. */
export const asCombinations = (ways) => [...new Set(ways.map((way) => ascending(way).join("")))].sort();

/** A sentence lists the first few ways, and counts the rest. */
function assertLists([, listed, more], ways, write = asCombinations) {
  const all = write(ways);
  assert.equal(listed.length + more, all.length);
  for (const way of write(listed)) assert.ok(all.includes(way), `${way} is not among ${all}`);
}

export const asOrders = (ways) => ways.map((way) => way.join("")).sort();

export class View {
  constructor(puzzle, digits, candidates) {
    Object.assign(this, { puzzle, digits, size: puzzle.size });
    this.candidates = (cell) => (digits[cell] ? [] : candidates(cell));
  }

  /** Houses are numbered with the nine boxes first, then the rows, then the columns. */
  cellsOf(houses) {
    return range(this.size ** 2).filter((cell) => {
      const [row, column] = [Math.floor(cell / this.size), cell % this.size];
      const box = Math.floor(row / 3) * 3 + Math.floor(column / 3);
      return [box, 9 + row, 18 + column].some((house) => houses.includes(house));
    });
  }

  sees = (one, other) => this.puzzle.peers[one].includes(other);
  options = (cell) => (this.digits[cell] ? [this.digits[cell]] : this.candidates(cell));
  places = (cells, digits) =>
    cells.filter((cell) => this.candidates(cell).some((own) => digits.includes(own)));

  /** Every way to write in a cage, cell by cell. */
  fillings(number, options = this.options) {
    const { cells, sign, target } = this.puzzle.cages[number];
    let ways = [[]];
    for (const cell of cells) {
      const repeats = (way, digit) =>
        way.some((other, slot) => other === digit && this.sees(cell, cells[slot]));
      const digits = options(cell);
      ways = ways.flatMap((way) => digits.flatMap((digit) => (repeats(way, digit) ? [] : [[...way, digit]])));
    }
    return ways.filter((way) => {
      const [low, high] = [Math.min(...way), Math.max(...way)];
      return { "": low, "+": sum(way), "×": product(way), "−": high - low, "÷": high / low }[sign] === target;
    });
  }

  /** The digits that a filling puts in these cells. */
  partOf(number, filling, cells) {
    return filling.filter((_, slot) => cells.includes(this.puzzle.cages[number].cells[slot]));
  }
}

/** Each takes the view and the step's facts, and says whether a strike follows. */
const CLAIMS = {
  "full-house"(view, { house, cells, digits }) {
    assert.deepEqual(
      house.filter((cell) => !view.digits[cell]),
      cells,
    );
    assert.ok(house.every((cell) => view.digits[cell] !== digits[0]));
  },
  "hidden-single": (view, { house, cells, digits }) => assert.deepEqual(view.places(house, digits), cells),
  "naked-single": (view, { cells, digits }) => assert.deepEqual(view.candidates(cells[0]), digits),

  "naked-pair"(view, { house, cells, digits }) {
    assert.deepEqual(distinct(cells.flatMap(view.candidates)), digits);
    assert.ok(cells.length === digits.length && cells.every((cell) => house.includes(cell)));
    return (cell, digit) => house.includes(cell) && !cells.includes(cell) && digits.includes(digit);
  },
  "hidden-pair"(view, { house, cells, digits }) {
    assert.deepEqual(view.places(house, digits), cells);
    assert.ok(cells.length === digits.length && !house.some((cell) => digits.includes(view.digits[cell])));
    return (cell, digit) => cells.includes(cell) && !digits.includes(digit);
  },
  pointing(view, { house, cells, digits, facts }) {
    const cover = view.cellsOf(facts.cover[1]);
    assert.deepEqual(view.places(house, digits), cells);
    assert.equal(facts.cover[1].length, facts.houses[1].length);
    assert.ok(
      cells.every((cell) => cover.includes(cell)) && !house.some((cell) => view.digits[cell] === digits[0]),
    );
    return (cell, digit) => cover.includes(cell) && !house.includes(cell) && digit === digits[0];
  },
  "xy-wing"(view, { cells, facts }) {
    const [[pivot], pincers, [struck]] = [facts.pivot[1], facts.pincers[1], digitsIn(facts.struck[1])];
    assert.deepEqual(view.candidates(pivot), digitsIn(facts.pivot_digits[1]));
    for (const digit of view.candidates(pivot).filter((own) => own !== struck)) {
      const isForced = (pincer) => `${view.candidates(pincer)}` === `${ascending([digit, struck])}`;
      assert.ok(pincers.some((pincer) => view.sees(pivot, pincer) && isForced(pincer)));
    }
    return (cell, digit) =>
      digit === struck && view.places(cells, [struck]).every((holder) => view.sees(cell, holder));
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
  "cage-pointing"(_, { cage, house, digits }) {
    assert.ok(cage.fillings.every((filling) => cage.part(filling, house).includes(digits[0])));
    return (cell, digit) => digit === digits[0] && house.includes(cell) && !cage.cells.includes(cell);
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
    const shares = [...view.puzzle.cages.entries()]
      .filter(
        ([number, other]) => number !== facts.cage[1] && other.cells.some((cell) => house.includes(cell)),
      )
      .map(([number]) =>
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
    return cage.keeping((filling) => reduce(combine(cage.part(filling, house))) === rest);
  },
  "cage-clash"(view, { cage, facts }) {
    const [rival, rivals] = [view.puzzle.cages[facts.rival[1]], view.fillings(facts.rival[1])];
    assertLists(facts.rival_ways, rivals);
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
};

function cageOf(view, facts) {
  const number = facts.cage[1];
  const [{ cells }, fillings] = [view.puzzle.cages[number], view.fillings(number)];
  assertLists(facts.ways, fillings);
  const part = (filling, region) => view.partOf(number, filling, region);
  const keeping = (keeps) => {
    const kept = fillings.filter(keeps);
    if (facts.kept) assertLists(facts.kept, kept);
    return (cell, digit) =>
      cells.includes(cell) && !kept.some((filling) => part(filling, [cell])[0] === digit);
  };
  return { cells, fillings, part, keeping };
}

export function assertReasonHolds(view, step) {
  const { facts, rung, strikes, place } = step;
  const [cells, digits] = [facts.cells[1], digitsIn(facts.digits[1])];
  const named = { step, facts, cells, digits, house: view.cellsOf(facts.houses?.[1] ?? []) };
  const follows = CLAIMS[SAME_CLAIM_AS[rung] ?? rung](view, {
    ...named,
    cage: facts.cage && cageOf(view, facts),
  });
  if (place) assert.deepEqual(place, [facts.cell[1][0], ...digits]);
  for (const [cell, struck] of strikes.entries()) {
    for (const digit of digitsIn(struck))
      assert.ok(view.candidates(cell).includes(digit) && follows(cell, digit));
  }
}
