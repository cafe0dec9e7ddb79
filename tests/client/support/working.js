// Follows a working line by line, as a careful player would, and checks that it leaves no case out.

import assert from "node:assert/strict";
import { asCombinations, asOrders, digitsIn } from "./claims.js";

const without = (values, taken) =>
  taken.reduce(
    (rest, value) => (rest?.includes(value) ? rest.toSpliced(rest.indexOf(value), 1) : undefined),
    values,
  );

export function assertWorkingHolds(view, step, lines) {
  const { cages, size } = view.puzzle;
  const anyDigit = Array.from({ length: size }, (_, index) => index + 1);
  /** The cage that the "Not…" lines speak of, its cells' options, and the ways still to be ruled out. */
  let trial = { open: [] };

  const begin = (number, ways, supposed = [], fixed = undefined) => {
    assert.deepEqual(trial.open, [], "a case was left out");
    const { cells } = cages[number];
    const free = cells.filter((cell) => !view.digits[cell] && cell !== fixed?.[0]);
    const placed = [...cells.flatMap((cell) => view.digits[cell] || []), ...(fixed ? [fixed[1]] : [])];
    const isBarred = (cell, digit) =>
      supposed.some(([other, own]) => own === digit && view.sees(cell, other));
    const options = (cell) =>
      cell === fixed?.[0] ? [fixed[1]] : view.options(cell).filter((digit) => !isBarred(cell, digit));
    trial = {
      number,
      free,
      placed,
      options,
      open: asCombinations(ways.filter((way) => without(way, placed))),
    };
  };
  const placesOf = (digits) =>
    trial.free.filter((cell) => trial.options(cell).some((own) => digits.includes(own)));

  const OBSTACLES = {
    not_placeable: (rest, { digit }) =>
      rest.includes(digitsIn(digit[1])[0]) && !placesOf(digitsIn(digit[1])).length,
    not_in_cell: (rest, { place }) =>
      trial.free.includes(place[1][0]) && !placesOf(rest).includes(place[1][0]),
    not_enough_cells(rest, { count, wanted, places }) {
      assert.deepEqual(placesOf(digitsIn(wanted[1])), places[1]);
      assert.equal(rest.filter((digit) => digitsIn(wanted[1]).includes(digit)).length, count[1]);
      return count[1] > places[1].length;
    },
    not_without_repeat: (rest) =>
      !asCombinations(view.fillings(trial.number, trial.options)).includes(
        asCombinations([[...rest, ...trial.placed]])[0],
      ),
  };

  for (const [key, facts] of lines) {
    const [, ways] = facts.ways ?? [];
    if (key === "ways" || key === "ways_with_placed") {
      const number = facts.cage[1];
      const all = view.fillings(number, (cell) => (view.digits[cell] ? [view.digits[cell]] : anyDigit));
      assert.deepEqual(asCombinations(ways), asCombinations(all));
      const left = asCombinations(view.fillings(number));
      begin(
        number,
        ways.filter((way) => !left.includes(asCombinations([way])[0])),
      );
    } else if (key === "ways_left") {
      assert.deepEqual(asCombinations(ways), asCombinations(view.fillings(facts.cage[1])));
    } else if (key.startsWith("suppose")) {
      const supposed = [facts.cells[1][0], ...digitsIn(facts.digits[1])];
      begin(step.facts.cage[1], view.fillings(step.facts.cage[1]), [supposed], supposed);
      assert.equal(trial.open.length === 0, key === "suppose_unused");
    } else if (key === "clash") {
      const supposed = facts.cage_cells[1].map((cell, slot) => [cell, ways[0][slot]]);
      begin(step.facts.rival[1], view.fillings(step.facts.rival[1]), supposed);
    } else if (key === "orders") {
      const number = cages.indexOf(view.puzzle.cageOf[facts.cage_cells[1][0]]);
      assert.deepEqual(asOrders(ways), asOrders(view.fillings(number)));
    } else if (key === "orders_kept") {
      const left = facts.cage_cells[1].map((cell) =>
        view.options(cell).filter((own) => !digitsIn(step.strikes[cell]).includes(own)),
      );
      assert.deepEqual(
        left.map((_, slot) => [...new Set(ways.map((way) => way[slot]))].sort()),
        left,
      );
    } else if (key.startsWith("share")) {
      assert.ok(step.facts.shares[1].some((amounts) => `${amounts}` === `${facts.amount[1][0]}`));
    } else {
      for (const way of ways) assert.ok(OBSTACLES[key](without(way, trial.placed), facts), `${key} ${way}`);
      trial.open = without(trial.open, asCombinations(ways));
    }
  }
  assert.deepEqual(trial.open, [], "a case was left out");
}
