// Brute force: ways to write in some cells, with no repeat between two that see each other.

import { sees } from "../rules.js";

/** Whether some way is `wanted`. It is shown the digits by their cells' numbers, in an array that is reused. */
export function someWay(puzzle, cells, optionsOf, wanted) {
  const slots = cells
    .map((cell) => ({ cell, options: optionsOf(cell) }))
    .sort((one, other) => one.options.length - other.options.length);
  const earlier = slots.map(({ cell }, index) =>
    slots.slice(0, index).flatMap((other) => (sees(puzzle, cell, other.cell) ? other.cell : [])),
  );
  const digits = Array(puzzle.size ** 2).fill(0);
  const extend = (index) =>
    index === slots.length
      ? wanted(digits)
      : slots[index].options.some((digit) => {
          digits[slots[index].cell] = digit;
          return earlier[index].every((other) => digits[other] !== digit) && extend(index + 1);
        });
  return extend(0);
}

/** The different values that the ways have. A way that has none is passed over. */
export function valuesOfWays(puzzle, cells, optionsOf, valueOf) {
  const values = new Set();
  someWay(puzzle, cells, optionsOf, (digits) => void values.add(valueOf(digits)));
  values.delete(undefined);
  return [...values];
}

export const canBeMet = (puzzle, rule, optionsOf) => someWay(puzzle, rule.cells, optionsOf, rule.holds);

/** Each is the digits of `cells`, in order, as text. */
export const waysToMeet = (puzzle, rule, optionsOf, cells) =>
  valuesOfWays(puzzle, rule.cells, optionsOf, (digits) =>
    rule.holds(digits) ? `${cells.map((cell) => digits[cell])}` : undefined,
  );

export const supposing = (optionsOf, cell, digits) => (other) => (other === cell ? digits : optionsOf(other));
