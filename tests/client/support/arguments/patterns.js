// Subsets, fish and colouring. Each checks its sentence, and returns whether a strike follows from it.

import assert from "node:assert/strict";
import { atLine, read } from "./facts.js";
import { BOX, COLUMN, ROW, assertSame, distinct, isWithin, kindOf, only } from "./grid.js";

function quad(grid, { houses, cells, digits }, { sentence, lines }) {
  assert.deepEqual([sentence, lines, distinct(cells).length, digits.length], ["sentence", [], 4, 4]);
  assert.ok(cells.every((cell) => !grid.digits[cell] && grid.isIn(cell, only(houses))));
}

const fish =
  (size, isFinned) =>
  (grid, { houses, cover, digits, fins = [], fin_box: box }, { sentence, lines }) => {
    assert.deepEqual([sentence, lines, fins.length > 0], ["sentence", [], isFinned], "wrong technique");
    for (const own of [houses, cover]) assert.ok(own.length === size && distinct(own).length === size);
    assertSame(
      [houses, cover].map((own) => only(distinct(own.map(kindOf)))),
      [ROW, COLUMN],
    );
    const places = houses.flatMap((house) => grid.places(house, only(digits)));
    const uncovered = places.filter((cell) => !grid.isIn(cell, ...cover));
    assertSame(fins, uncovered, "those are not the places outside the cover");
    const isWithFins = (cell) => !isFinned || (kindOf(only(box)) === BOX && grid.isIn(cell, box[0]));
    assert.ok(fins.every(isWithFins), "the fins are not in that box");
    return (cell, digit) =>
      digit === digits[0] && grid.isIn(cell, ...cover) && !grid.isIn(cell, ...houses) && isWithFins(cell);
  };

/** Each line colours one more cell, from one that has a colour. */
function checkColours(grid, digit, first, second, lines) {
  const coloured = [];
  lines.forEach((line, index) =>
    atLine(index, () => {
      const facts = read(line.facts);
      const [from, to, house] = [facts.from, facts.to, facts.house].map(only);
      assert.deepEqual([line.key, facts.digit], ["colours", [digit]]);
      assertSame(grid.places(house, digit), [from, to], "the house has other places");
      if (!index) coloured.push(from);
      assert.ok(coloured.includes(from) && !coloured.includes(to), "it colours nothing new");
      assert.notEqual(first.includes(from), first.includes(to), "they have one colour");
      coloured.push(to);
    }),
  );
  assertSame([...first, ...second], coloured, "the lines colour other cells");
}

export const PATTERNS = {
  "naked-quad"(grid, facts, step) {
    const { houses, cells, digits } = facts;
    quad(grid, facts, step);
    assertSame(grid.digitsOf(cells), digits);
    return (cell, digit) => grid.isIn(cell, ...houses) && !cells.includes(cell) && digits.includes(digit);
  },
  "hidden-quad"(grid, facts, step) {
    const { houses, cells, digits } = facts;
    quad(grid, facts, step);
    assertSame(distinct(digits.flatMap((digit) => grid.places(houses[0], digit))), cells);
    return (cell, digit) => cells.includes(cell) && !digits.includes(digit);
  },

  jellyfish: fish(4, false),
  "finned-x-wing": fish(2, true),
  "finned-swordfish": fish(3, true),
  "finned-jellyfish": fish(4, true),

  "simple-colouring"(grid, { digits, first, second, clash, houses }, { sentence, lines }) {
    const colours = [first, second];
    checkColours(grid, only(digits), first, second, lines);
    if (sentence === "sentence")
      return (cell, digit) =>
        digit === digits[0] && colours.every((own) => own.some((other) => grid.sees(cell, other)));
    assert.ok(sentence === "clash_sentence" && distinct(clash).length > 1);
    assert.ok(isWithin(clash, grid.cellsOf(only(houses))), "the clash is not in that house");
    const refuted = only(colours.filter((own) => isWithin(clash, own)));
    return (cell, digit) => digit === digits[0] && refuted.includes(cell);
  },
};
