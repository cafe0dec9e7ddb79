// Every rule's reasons are true of the board on show, and account for all that they remove.
// `hints.test.js` plays the same puzzles through the page, and `removals.test.js` has the levels' own.

import assert from "node:assert/strict";
import { test } from "@playwright/test";
import { IS_THOROUGH } from "../browser/support/product.js";
import { range } from "./support/arguments/grid.js";
import { kindsIn } from "./support/reason.js";
import { sees } from "./support/rules.js";
import { RULE_IDS, readingOf } from "./support/variant/reading.js";
import { RULE_RUNGS } from "./support/variant/rungs.js";
import { assertVariantStepHolds, smallPuzzles, stepsToCheck, variantPage } from "./support/variant/sample.js";

/** The keys of the wording's `[rules]` that are no part of a reason. */
const NOT_REASONS = ["not_in_candidates"];
const CAGE_RUNGS = [
  "cage-digits",
  "cage-placement",
  "rule-of-45",
  "innies-outies",
  "cage-pointing",
  "cage-clash",
];

test("the board has the sight and the cages that its text gives, with each of the 29 rules", async () => {
  const puzzles = await smallPuzzles(await variantPage());
  for (const puzzle of puzzles) {
    const cells = range(puzzle.size ** 2);
    const peers = cells.map((cell) => cells.filter((other) => sees(puzzle, cell, other)));
    assert.deepEqual(puzzle.peers, peers, puzzle.text);
    const cages = readingOf(puzzle).rules.filter(({ stem }) => stem === "cage");
    for (const { cells: own, target } of puzzle.cages)
      assert.ok(
        cages.some((cage) => `${cage.cells}` === `${own}` && cage.target === target),
        puzzle.text,
      );
  }
  const used = new Set(puzzles.flatMap((puzzle) => readingOf(puzzle).board.markings.map(({ id }) => id)));
  assert.deepEqual([[...used].sort(), used.size], [RULE_IDS.toSorted(), 29]);
});

test("every phrase of every rule comes up, and holds", async () => {
  if (IS_THOROUGH) test.setTimeout(1_800_000);
  const [modules, seen] = [await variantPage(), new Set()];
  for (const puzzle of await smallPuzzles(modules)) {
    for await (const step of stepsToCheck(modules, puzzle)) {
      await assertVariantStepHolds(modules, puzzle, step);
      for (const kind of kindsIn(step)) seen.add(kind);
    }
  }
  const wanted = [
    ...Object.keys(modules.site.words.rules).filter((key) => !NOT_REASONS.includes(key)),
    ...Object.keys(modules.site.words.argument).filter((key) => key.startsWith("rule_")),
    ...RULE_RUNGS,
    ...CAGE_RUNGS,
    "leftovers locked_sentence",
  ];
  assert.deepEqual(
    wanted.filter((kind) => !seen.has(kind)),
    [],
  );
});
