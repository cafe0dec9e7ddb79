// Checks a step of the upper ladder as a player could: from the rules, the board and the words.
// It shares nothing with the engine, and never sees a solution.

import assert from "node:assert/strict";
import { numbered } from "../variant/names.js";
import { CHAINS } from "./chains.js";
import { assertDrawingHolds } from "./drawing.js";
import { read } from "./facts.js";
import { FORCING } from "./forcing.js";
import { Grid, assertSame, candidatesIn, distinct } from "./grid.js";
import { PATTERNS } from "./patterns.js";
import { SETS } from "./sets.js";
import { UNIQUENESS } from "./uniqueness.js";

/** These account for the strikes in their last line. The rest return a test of each strike. */
const ARGUED = { ...CHAINS, ...SETS, ...FORCING };
const RUNGS = { ...ARGUED, ...PATTERNS, ...UNIQUENESS };

export const isUpper = (rung) => rung in RUNGS;

/** The words alone, which may be held against more candidates than the step had. */
export function assertArgumentHolds(puzzle, told, candidates = told.candidates) {
  const step = numbered(puzzle, told);
  const grid = new Grid(puzzle, { ...step, candidates });
  const [facts, strikes] = [read(step.facts), candidatesIn(step.strikes)];
  assert.ok(isUpper(step.rung), `nothing checks ${step.rung}`);
  assert.equal(!!step.place, step.rung === "bug-plus-one");
  if (!step.place) {
    assert.ok(strikes.length && strikes.every((strike) => grid.has(...strike)), "it strikes no candidate");
    assertSame(facts.strikes, strikes, "the sentence has other strikes");
    assertSame(facts.targets, distinct(strikes.map(([cell]) => cell)));
    assertSame(facts.struck, distinct(strikes.map(([, digit]) => digit)));
  }
  const follows = RUNGS[step.rung](grid, facts, step);
  if (step.rung in ARGUED) return;
  for (const strike of strikes) assert.ok(follows(...strike), `${strike} does not follow`);
}

/** The words and, unless other `candidates` are given, the pictures. A failure names the step. */
export function assertStepHolds(puzzle, step, { name = puzzle.text, candidates } = {}) {
  try {
    assertArgumentHolds(puzzle, step, candidates);
    if (!candidates) assertDrawingHolds(puzzle, step);
  } catch (error) {
    error.message = `${name}: ${step.rung} striking ${candidatesIn(step.strikes).join(" ")}: ${error.message}`;
    throw error;
  }
}
