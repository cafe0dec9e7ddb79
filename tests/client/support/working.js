// Follows a working line by line, as a careful player would, and checks that it leaves no case out.

import assert from "node:assert/strict";
import { digitsIn } from "./arguments/grid.js";
import { knownShares } from "./claims.js";
import { forbidsRepeats } from "./rules.js";
import { numbered } from "./variant/names.js";
import { asCombinations, asOrders, assertWrittenRightly } from "./ways.js";

const without = (values, taken) =>
  taken.reduce(
    (rest, value) => (rest?.includes(value) ? rest.toSpliced(rest.indexOf(value), 1) : undefined),
    values,
  );

/** The working of the rule of 45: a line for each cage, and then any orders that make up the rest. */
function assertSharesHold(view, step, lines) {
  const isFull = (cells) => cells.every((cell) => view.digits[cell]);
  const shares = knownShares(view, step);
  assert.equal(lines.length, shares.length + (step.place ? 0 : 1), "a line is missing or needless");
  shares.forEach(({ number, part, beyond, amount }, index) => {
    const [key, facts] = lines[index];
    const fits = {
      share_whole: beyond && !beyond.length,
      share_rest: beyond?.length && isFull(beyond),
      share_placed: isFull(part),
    };
    assert.ok(fits[key], `${key} is not how cage ${number} makes its share`);
    assert.deepEqual([facts.cage?.[1], facts.part[1], facts.amount[1]], [number, part, amount]);
  });
  if (step.place) return;
  const [key, { cage_cells: cells, ways }] = lines.at(-1);
  assert.deepEqual([key, cells[1], ways[2], ways[3]], ["orders_kept", step.facts.cells[1], 0, " "]);
  assert.deepEqual(asOrders(ways[1]), asOrders(view.waysToAdd(cells[1], step.facts.rest[1])));
}

export function assertWorkingHolds(view, told, lines) {
  const step = numbered(view.puzzle, told);
  assert.equal(lines.length > 0, !!(step.facts.cage || step.facts.shares));
  if (step.facts.shares && !step.facts.cage) return assertSharesHold(view, step, lines);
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
    // It speaks of a repeat in a line, which is not what stops a Killer's cage.
    not_without_repeat: (rest) =>
      !forbidsRepeats(view.puzzle) &&
      !asCombinations(view.fillings(trial.number, trial.options)).includes(
        asCombinations([[...rest, ...trial.placed]])[0],
      ),
  };

  for (const [key, facts] of lines) {
    const [, ways] = facts.ways ?? [];
    if (ways && facts.ways[3] !== " ")
      assertWrittenRightly(facts.ways, cages[facts.cage?.[1] ?? trial.number]);
    if (key === "ways" || key === "ways_with_placed") {
      const number = facts.cage[1];
      const all = view.fillings(number, (cell) => (view.digits[cell] ? [view.digits[cell]] : anyDigit));
      assert.deepEqual(asCombinations(ways), asCombinations(all));
      const placed = cages[number].cells.flatMap((cell) => view.digits[cell] || []);
      assert.deepEqual(digitsIn(facts.placed[1]), [...new Set(placed)].sort());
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
      for (const [bits, cells] of facts.lost.slice(1)) {
        for (const [cell, digit] of cells.flatMap((cell) => digitsIn(bits).map((digit) => [cell, digit])))
          assert.ok(supposed.some(([other, own]) => own === digit && view.sees(cell, other)));
      }
      begin(step.facts.rival[1], view.fillings(step.facts.rival[1]), supposed);
    } else if (key === "orders") {
      const number = cages.indexOf(view.puzzle.cageOf[facts.cage_cells[1][0]]);
      assert.equal(facts.ways[2], 0, "the working counts orders that it does not list");
      assert.deepEqual(asOrders(ways), asOrders(view.fillings(number)));
    } else if (key === "orders_kept") {
      const left = facts.cage_cells[1].map((cell) =>
        view.options(cell).filter((own) => !digitsIn(step.strikes[cell]).includes(own)),
      );
      assert.deepEqual(
        left.map((_, slot) => [...new Set(ways.map((way) => way[slot]))].sort()),
        left,
      );
      if (step.facts.rival) {
        const clashing = lines.flatMap(([other, values]) => (other === "clash" ? values.ways[1] : []));
        const all = asOrders(view.fillings(step.facts.cage[1]));
        assert.deepEqual(asOrders([...ways, ...clashing]), all, "an order goes without its case");
      }
    } else if (key.startsWith("share")) {
      assert.ok(step.facts.shares[1].some((amounts) => `${amounts}` === `${facts.amount[1][0]}`));
    } else {
      for (const way of ways) assert.ok(OBSTACLES[key](without(way, trial.placed), facts), `${key} ${way}`);
      trial.open = without(trial.open, asCombinations(ways));
    }
  }
  assert.deepEqual(trial.open, [], "a case was left out");
}
