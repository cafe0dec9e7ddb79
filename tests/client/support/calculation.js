// The arithmetic that a total's sentence writes out.

import assert from "node:assert/strict";
import { OPERATIONS } from "./rules.js";

/** The share of those cells that are in no cage, if there are any. They have to be filled. */
export function uncagedShare({ puzzle, digits }, counted) {
  const part = counted.filter((cell) => !puzzle.cages.some((cage) => cage.cells.includes(cell)));
  assert.ok(
    part.every((cell) => digits[cell]),
    "an empty cell is in no cage",
  );
  return part.length ? [{ part, amount: part.reduce((sum, cell) => sum + digits[cell], 0) }] : [];
}

/** The numbers in which a player reads off what a cage puts in `part`: its clue, and placed digits. */
function termsOf(view, { number, part, amount }, sign) {
  const cage = view.puzzle.cages[number];
  if (!cage) return part.map((cell) => [view.digits[cell]]);
  const digitsOf = (cells) => cells.map((cell) => view.digits[cell]);
  const [inside, beyond] = [digitsOf(part), digitsOf(cage.cells.filter((cell) => !part.includes(cell)))];
  if (cage.sign === sign && !beyond.length) return [[cage.target]];
  if (inside.every(Boolean)) return inside.map((digit) => [digit]);
  return cage.sign === sign && beyond.every(Boolean) ? [[cage.target, ...beyond]] : [[amount]];
}

/** `shares` has the `number` of each cage that is counted, its `part` that is, and the `amount` there. */
export function assertCalculationHolds(view, { calculation, others }, shares, sign) {
  const terms = shares.flatMap((share) => termsOf(view, share, sign));
  const whole = ["calculation", terms, sign, others[1]];
  if (terms.some((term) => term.length > 1))
    assert.deepEqual(calculation, ["terms", ["remainders", { calculation: whole }]]);
  else assert.deepEqual(calculation, terms.length > 1 ? whole : others);
}

function evaluated(text) {
  const [first, ...others] = text.replace(/\((.+?)\)/g, (_, inner) => evaluated(inner)).split(/ (?=\D )/);
  return others.reduce((value, next) => OPERATIONS[next[0]](value, Number(next.slice(2))), Number(first));
}

/** Reads the English as it is shown: each equation is right, and the last takes one total from the other. */
export function assertEquationsRead(text, { facts, sentence }) {
  const equations = [...text.matchAll(/(\(?\d[\d +−×÷()]*) = (\d+)/g)];
  for (const [equation, left, right] of equations) {
    assert.match(left, /[+−×÷]/, `${equation} says nothing`);
    assert.equal(evaluated(left), Number(right), equation);
  }
  const [whole, others, rest] = [(facts.whole ?? facts.sum)[1], facts.others[1], facts.rest[1]];
  const last = {
    sentence: `${whole} − ${others}`,
    outie_sentence: `${others} − ${whole}`,
    product_sentence: `${whole} ÷ ${others}`,
  };
  assert.equal(equations.at(-1)?.[0], `${last[sentence]} = ${rest}`, `the last step is left out: ${text}`);
  const hasRemainder = equations.some(([, left]) => left.includes("("));
  assert.equal(text.includes("part-filled cage"), hasRemainder, text);
}
