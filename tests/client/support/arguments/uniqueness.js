// The rungs that rest on a Sudoku's having one solution. Each returns whether a strike follows.

import assert from "node:assert/strict";
import { BOX, COLUMN, ROW, assertSame, distinct, isWithin, kindOf, only, without } from "./grid.js";

/** A cage, or a missing box, would change what can swap. */
const assertPlainSudoku = (grid) => assert.ok(grid.hasBoxes && !grid.cages.length);

function assertRectangle(grid, { corners, pair }, { lines }) {
  assertPlainSudoku(grid);
  assert.deepEqual([distinct(corners).length, corners.length, pair.length, lines], [4, 4, 2, []]);
  assert.ok(corners.every((cell) => !grid.digits[cell]));
  for (const kind of [BOX, ROW, COLUMN])
    assert.equal(distinct(corners.map((cell) => grid.houseOf(cell, kind))).length, 2, "it could not swap");
}

const areOpposite = (grid, [one, other]) =>
  [ROW, COLUMN].every((kind) => grid.houseOf(one, kind) !== grid.houseOf(other, kind));
const isSide = (grid, cells) => cells.length === 2 && !areOpposite(grid, cells);

/** Types 2 and 5 differ only in where the extra digit is. */
const oneExtra =
  (isOnSide) =>
  (grid, loaded, { extra, pair }) => {
    assert.ok(loaded.length > 1 && isSide(grid, loaded) === isOnSide, "wrong type");
    assertSame(without(grid.digitsOf(loaded), pair), [only(extra)], "there is another way out");
    return (cell, digit) => digit === extra[0] && loaded.every((corner) => grid.sees(cell, corner));
  };

/** Each is given the corners that may hold more than the pair. */
const TYPES = {
  sentence(_, loaded, { pair }) {
    const corner = only(loaded);
    return (cell, digit) => cell === corner && pair.includes(digit);
  },
  type_2_sentence: oneExtra(true),
  type_3_sentence(grid, loaded, { pair, extra, partners, subset, houses, corners }) {
    const used = [...loaded, ...partners];
    assert.ok(
      isSide(grid, loaded) && partners.every((cell) => !grid.digits[cell] && !corners.includes(cell)),
    );
    assertSame(extra, without(grid.digitsOf(loaded), pair), "there is another way out");
    assertSame(subset, distinct([...extra, ...grid.digitsOf(partners)]));
    assert.equal(subset.length, distinct(partners).length + 1, "those digits are not used up");
    assert.ok(houses.length && isWithin(houses, grid.housesWith(used)), "they are not in that house");
    return (cell, digit) => subset.includes(digit) && grid.isIn(cell, ...houses) && !used.includes(cell);
  },
  type_4_sentence(grid, loaded, { pair, confined, struck, houses }) {
    assert.ok(isSide(grid, loaded));
    assertSame(pair, [only(confined), only(struck)]);
    assertSame(grid.places(only(houses), confined[0]), loaded, "the house has other places");
    return (cell, digit) => loaded.includes(cell) && digit === struck[0];
  },
  type_5_sentence: oneExtra(false),
  type_6_sentence(grid, loaded, { pair, confined, houses, corners }) {
    assert.ok(loaded.length === 2 && areOpposite(grid, loaded) && pair.includes(only(confined)));
    const sides = distinct(corners.flatMap((cell) => [ROW, COLUMN].map((kind) => grid.houseOf(cell, kind))));
    assertSame(houses, sides, "those are not the rectangle's sides");
    for (const house of houses) assert.ok(isWithin(grid.places(house, confined[0]), corners));
    return (cell, digit) => loaded.includes(cell) && digit === confined[0];
  },
};

export const UNIQUENESS = {
  "unique-rectangle"(grid, facts, step) {
    const { corners, pair, loaded } = facts;
    assertRectangle(grid, facts, step);
    assert.ok(TYPES[step.sentence] && isWithin(loaded, corners));
    assertSame(facts.any_loaded, loaded);
    for (const cell of without(corners, loaded))
      assertSame(grid.candidates(cell), pair, "it has another digit");
    return TYPES[step.sentence](grid, loaded, facts);
  },

  "hidden-rectangle"(grid, facts, step) {
    const { corners, pair, houses } = facts;
    const [loaded, confined, struck] = [facts.loaded, facts.confined, facts.struck].map(only);
    assertRectangle(grid, facts, step);
    assert.ok(step.sentence === "sentence" && corners.includes(loaded));
    assertSame(pair, [confined, struck]);
    assert.ok(corners.includes(only(facts.plain)) && areOpposite(grid, [facts.plain[0], loaded]));
    assertSame(grid.candidates(facts.plain[0]), pair);
    assertSame(
      houses,
      grid.homes[loaded].filter((house) => kindOf(house) !== BOX),
    );
    for (const house of houses) assert.ok(isWithin(grid.places(house, confined), corners));
    return (cell, digit) => cell === loaded && digit === struck;
  },

  "bug-plus-one"(grid, facts, { sentence, place, lines }) {
    const [odd, extra] = [facts.cell, facts.digits].map(only);
    assertPlainSudoku(grid);
    assert.deepEqual([sentence, place, lines], ["sentence", [odd, extra], []]);
    assert.ok(grid.has(odd, extra));
    for (const cell of grid.cells.filter((each) => !grid.digits[each]))
      assert.equal(grid.candidates(cell).length, cell === odd ? 3 : 2);
    for (const house of distinct(grid.homes.flat())) {
      for (const digit of grid.digitsOf(grid.cellsOf(house)))
        assert.equal(without(grid.places(house, digit), digit === extra ? [odd] : []).length, 2);
    }
    return () => false;
  },
};
