// From the name that a sentence gives a house or a rule to the one on the board, if there is one.

import assert, { AssertionError } from "node:assert/strict";
import { FIRST_FURTHER_HOUSE, isVariant, readingOf } from "./reading.js";

function houseNamed(puzzle, [key, { first }]) {
  const { board, houses } = readingOf(puzzle);
  const isNamed = (cells) => `${Math.min(...cells)}` === `${first[1]}`;
  const isRegion = key === "region_name" && !board.hasBoxes;
  const index = isRegion
    ? board.regions.findIndex(isNamed)
    : houses.findIndex((house) => house.key === key && isNamed(house.cells));
  assert.ok(index >= 0, `there is no ${key} at cell ${first[1]}`);
  return isRegion ? index : FIRST_FURTHER_HOUSE + index;
}

/** A copy of some facts, in which every house has a number. Only boxes, rows and columns may have had one. */
export function withHouseNumbers(puzzle, value) {
  if (!isVariant(puzzle) || typeof value !== "object") return value;
  const copied = (each) => withHouseNumbers(puzzle, each);
  if (!Array.isArray(value))
    return Object.fromEntries(Object.entries(value).map(([name, each]) => [name, copied(each)]));
  if (value[0] !== "houses") return value.map(copied);
  const [, numbered, ...named] = value;
  const least = readingOf(puzzle).board.hasBoxes ? 0 : 9;
  assert.ok(
    numbered.every((house) => house >= least && house < FIRST_FURTHER_HOUSE),
    "a player could not tell that house by its number",
  );
  return ["houses", [...numbered, ...named.map((name) => houseNamed(puzzle, name))]];
}

export const numbered = (puzzle, step) =>
  isVariant(puzzle)
    ? { ...step, ...withHouseNumbers(puzzle, { facts: step.facts, lines: step.lines }) }
    : step;

/** Whether a phrase is the rule's `name`, or what it `says`. */
export const isAbout = (rule, [key, values], ending) =>
  key === `${rule.stem}_${ending}` &&
  Object.entries(rule.named).every(([name, value]) => `${values[name][1]}` === `${value}`);

/** Two lines may have the same ends, and so the same name. The check has to pass for one of them. */
export function checkRuleNamed(puzzle, name, check) {
  const [rule, ...namesakes] = readingOf(puzzle).rules.filter((each) => isAbout(each, name, "name"));
  assert.ok(rule, `the board has no ${JSON.stringify(name)}`);
  for (const namesake of namesakes) {
    try {
      return check(namesake);
    } catch (error) {
      if (!(error instanceof AssertionError)) throw error;
    }
  }
  return check(rule);
}
