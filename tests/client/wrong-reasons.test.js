// The checks of `hints.test.js` are worth something only if they refuse the right step for a wrong reason.

import assert, { AssertionError } from "node:assert/strict";
import { test } from "@playwright/test";
import { changed, namesIn, nudged } from "./support/arguments/corruptions.js";
import { View, assertReasonHolds, digitsIn } from "./support/claims.js";
import { client } from "./support/client.js";
import { VARIANTS, examples, withEveryRung } from "./support/samples.js";
import { assertWorkingHolds } from "./support/working.js";

const MODULES = ["play/page", "play/puzzle", "play/sentence", "extras/questions", "extras/working"];

/** Yields each step of the puzzles' walkthroughs that is about cages, with its board and working. */
async function* cageSteps(modules, texts) {
  for (const text of texts) {
    const puzzle = modules.parsePuzzle(modules.game, text);
    for (const step of (await modules.allSteps(puzzle)).steps.filter(modules.hasWorking)) {
      const view = new View(puzzle, step.digits, (cell) => digitsIn(step.candidates[cell]));
      yield { puzzle, view, step, lines: await modules.linesOf(step, puzzle) };
    }
  }
}

const assertRefused = (check, what) => assert.throws(check, AssertionError, `${what} is not noticed`);

function assertSentenceIsRead({ puzzle, view, step }, sentences) {
  const where = `${step.rung} ${step.sentence} in ${puzzle.text}`;
  assertReasonHolds(view, step);
  for (const name of namesIn(sentences[step.sentence])) {
    const spoilt = changed(step, ({ facts }) => (facts[name] = nudged(facts[name], puzzle)));
    assertRefused(() => assertReasonHolds(view, spoilt), `a wrong {${name}} of ${where}`);
  }
  for (const sentence of Object.keys(sentences).filter(
    (key) => /sentence$/.test(key) && key !== step.sentence,
  ))
    assertRefused(() => assertReasonHolds(view, { ...step, sentence }), `the other sentence for ${where}`);
}

function assertSharesAreRead({ puzzle, view, step, lines }, wording) {
  assertWorkingHolds(view, step, lines);
  lines.forEach(([key, facts], index) => {
    const spoilt = {
      "the lack": lines.toSpliced(index, 1),
      "another kind": lines.with(index, [key === "share_whole" ? "share_rest" : "share_whole", facts]),
    };
    for (const name of namesIn(wording[key]))
      spoilt[`a wrong {${name}}`] = lines.with(index, [
        key,
        { ...facts, [name]: nudged(facts[name], puzzle) },
      ]);
    for (const [what, others] of Object.entries(spoilt))
      assertRefused(() => assertWorkingHolds(view, step, others), `${what} of ${key} in ${puzzle.text}`);
  });
}

test("a Killer's step fails with any wrong fact in its sentence, or in a cage's share @slow", async () => {
  const modules = await client("killer")(...MODULES);
  const [rungs, seen] = [Object.fromEntries(modules.game.rungs), new Set()];
  for await (const example of cageSteps(modules, withEveryRung(examples("killer")))) {
    const { step, lines } = example;
    const kinds = [`${step.rung} ${step.sentence}`, ...lines.map(([key]) => key)];
    if (kinds.every((kind) => seen.has(kind))) continue;
    assertSentenceIsRead(example, rungs[step.rung]);
    if (step.facts.shares) assertSharesAreRead(example, modules.site.words.working);
    for (const kind of kinds) seen.add(kind);
  }
  const wanted = Object.entries(rungs).flatMap(([rung, sentences]) =>
    Object.keys(sentences).flatMap((key) =>
      /\{(cage|shares)\}/.test(sentences[key]) ? `${rung} ${key}` : [],
    ),
  );
  assert.deepEqual(
    [...wanted, "share_whole", "share_rest", "share_placed"].filter((kind) => !seen.has(kind)),
    [],
  );
});

test("a way fails if it is written with an operation that does not make the hidden cage's target", async () => {
  const modules = await client("calcudoku")(...MODULES);
  const swapped = { "+": "×", "×": "−", "−": "÷", "÷": "+" };
  const seen = new Set();
  for await (const { puzzle, view, step } of cageSteps(modules, VARIANTS["hidden operations"].texts())) {
    const [, [way], , signs] = step.facts.ways;
    // These digits make the same by two operations.
    if (puzzle.cages[step.facts.cage[1]].sign !== "?" || way.includes(1) || way.includes(2)) continue;
    assertReasonHolds(view, step);
    const spoilt = changed(step, ({ facts }) => (facts.ways[3] = swapped[signs[0]] + signs.slice(1)));
    assertRefused(() => assertReasonHolds(view, spoilt), `${way.join(swapped[signs[0]])} in ${puzzle.text}`);
    seen.add(signs[0]);
  }
  assert.deepEqual([...seen].sort(), Object.keys(swapped).sort());
});
