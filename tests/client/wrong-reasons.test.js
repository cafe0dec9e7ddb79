// The checks of `hints.test.js` and `removals.test.js` are worth something only if they refuse the right
// step for a wrong reason.

import assert, { AssertionError } from "node:assert/strict";
import { isDeepStrictEqual } from "node:util";
import { test } from "@playwright/test";
import { bank } from "../browser/support/puzzles.js";
import { assertArgumentHolds } from "./support/arguments/check.js";
import { changed, namesIn, nudged } from "./support/arguments/corruptions.js";
import { read } from "./support/arguments/facts.js";
import { lostBy } from "./support/arguments/forcing.js";
import { Grid, digitsIn } from "./support/arguments/grid.js";
import { assertEquationsRead } from "./support/calculation.js";
import { View, assertReasonHolds } from "./support/claims.js";
import { client } from "./support/client.js";
import { assertReasonSuffices, kindsIn, textOf, wordingOf } from "./support/reason.js";
import { assertRemovalsAreShown, assertSkipsNoStep } from "./support/removals.js";
import { VARIANTS, examples, withEveryRung } from "./support/samples.js";
import { RULE_INFERENCES } from "./support/variant/forcing.js";
import { PHRASES } from "./support/variant/phrases.js";
import { RULE_RUNGS } from "./support/variant/rungs.js";
import {
  viewOf as viewWithinScope,
  smallPuzzles,
  stepsToCheck,
  variantPage,
} from "./support/variant/sample.js";
import { WHY_KEYS } from "./support/why.js";
import { assertWorkingHolds } from "./support/working.js";

const MODULES = ["hints/sentence", "solver/standard", "hints/working"];

const viewOf = (puzzle, step) => new View(puzzle, step.digits, (cell) => digitsIn(step.candidates[cell]));

/** Yields each step of the puzzles' walkthroughs that is about cages, with its board. */
async function* cageSteps(modules, texts) {
  for (const text of texts) {
    const puzzle = modules.puzzleOf(modules.game, text);
    for (const step of (await modules.allSteps(puzzle)).steps.filter(modules.hasWorking))
      yield { puzzle, view: viewOf(puzzle, step), step };
  }
}

/** The same for every instance of these rungs on the empty board, where no cage has had its own steps. */
async function* firstInstances(modules, texts, rungs) {
  for (const text of texts) {
    const puzzle = modules.puzzleOf(modules.game, text);
    const [first] = (await modules.allSteps(puzzle)).steps;
    for (const rung of rungs) {
      for (const step of (await modules.instancesLike(puzzle, { ...first, rung })).steps)
        yield { puzzle, view: viewOf(puzzle, step), step };
    }
  }
}

const assertRefused = (check, what) => assert.throws(check, AssertionError, `${what} is not noticed`);

const assertAllSeen = (seen, kinds) =>
  assert.deepEqual(
    kinds.filter((kind) => !seen.has(kind)),
    [],
  );

function assertSentenceIsRead({ puzzle, view, step }, sentences) {
  const where = `${step.rung} ${step.sentence} in ${puzzle.text}`;
  assertReasonHolds(view, step);
  for (const name of namesIn(sentences[step.sentence]).filter((name) => name !== "why")) {
    const spoilt = changed(step, ({ facts }) => (facts[name] = nudged(facts[name], puzzle)));
    assertRefused(() => assertReasonHolds(view, spoilt), `a wrong {${name}} of ${where}`);
  }
  for (const sentence of Object.keys(sentences).filter(
    (key) => /sentence$/.test(key) && key !== step.sentence,
  ))
    assertRefused(() => assertReasonHolds(view, { ...step, sentence }), `the other sentence for ${where}`);
}

function assertSharesAreRead({ puzzle, view, step }, lines, wording) {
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
  const [{ rungs }, seen] = [wordingOf(modules), new Set()];
  for await (const example of cageSteps(modules, withEveryRung(examples("killer")))) {
    const { puzzle, step } = example;
    const lines = await modules.linesOf(step, puzzle);
    const kinds = [...kindsIn(step), ...lines.map(([key]) => key)];
    if (kinds.every((kind) => seen.has(kind))) continue;
    assertSentenceIsRead(example, rungs[step.rung]);
    if (step.facts.shares) assertSharesAreRead(example, lines, modules.site.words.working);
    for (const kind of kinds) seen.add(kind);
  }
  const wanted = Object.entries(rungs).flatMap(([rung, sentences]) =>
    Object.keys(sentences).flatMap((key) =>
      /\{(cage|calculation|why)\}/.test(sentences[key]) ? `${rung} ${key}` : [],
    ),
  );
  assertAllSeen(seen, [...wanted, "remainders", "share_whole", "share_rest", "share_placed"]);
});

/** Each sentence of a step's `{why}` is needed if there are several, and each value in it is read. */
function assertWhyIsRead(modules, { puzzle, view, step }) {
  const check = (why) => assertReasonSuffices(modules, view, { ...step, facts: { ...step.facts, why } }, []);
  const [{ why }, where] = [step.facts, `${textOf(modules.sentence(step, puzzle))} in ${puzzle.text}`];
  check(why);
  for (const [index, [key, values]] of [...why.entries()].slice(1)) {
    if (why.length > 2 || !values.ways)
      assertRefused(() => check(why.toSpliced(index, 1)), `the lack of ${key} in ${where}`);
    for (const name of namesIn(modules.site.words.terms[key])) {
      const spoilt = why.with(index, [key, { ...values, [name]: nudged(values[name], puzzle) }]);
      assertRefused(() => check(spoilt), `a wrong {${name}} of ${key} in ${where}`);
    }
    if (key === "must_be") continue;
    // The combinations alone, though a struck digit is in one of them.
    const { cage, kept, ways } = step.facts;
    const bare = cage ? ["must_be", { cage, ways: kept }] : ["candidates_allow", { ways }];
    if (key !== "candidates_allow") assertRefused(() => check(["terms", bare]), `a bare list for ${where}`);
  }
}

test("a removal fails if the sentence does not say why that digit cannot go in that cell", async () => {
  const seen = new Set();
  for (const game of ["killer", "calcudoku"]) {
    const modules = await client(game)(...MODULES);
    const texts = withEveryRung(examples(game));
    const early = firstInstances(modules, game === "calcudoku" ? texts : [], ["line-total", "parity"]);
    for (const source of [cageSteps(modules, texts), early]) {
      for await (const example of source) {
        const keys = example.step.facts.why?.slice(1).map(([key]) => key);
        const kind = `${game} ${example.step.rung} ${keys}`;
        if (!keys || seen.has(kind)) continue;
        assertWhyIsRead(modules, example);
        for (const name of [kind, ...keys]) seen.add(name);
      }
    }
  }
  assertAllSeen(seen, WHY_KEYS);
});

/** The step's pattern, found again with those candidates back in its cage that give the cage no new filling. */
async function beforeItsCagesSteps({ legal, bit, instancesLike }, puzzle, step) {
  const [number, earlier] = [step.facts.cage[1], structuredClone(step)];
  const countFillings = () => viewOf(puzzle, earlier).fillings(number).length;
  const count = countFillings();
  for (const cell of puzzle.cages[number].cells.filter((own) => !step.digits[own])) {
    for (const digit of digitsIn(legal(puzzle, step.digits, cell))) {
      earlier.candidates[cell] |= bit(digit);
      if (countFillings() > count) earlier.candidates[cell] &= ~bit(digit);
    }
  }
  const patternOf = ({ facts }) => `${[facts.cage, facts.houses, facts.digits, facts.rival]}`;
  return (await instancesLike(puzzle, earlier)).steps.find((found) => patternOf(found) === patternOf(step));
}

for (const [game, rungs] of Object.entries({
  killer: ["cage-claiming", "cage-clash"],
  calcudoku: ["cage-pointing", "line-total", "cage-claiming", "band-total", "parity", "cage-clash"],
})) {
  test(`a step fails if it leans on its cage's own steps, and those were left out: ${game}`, async () => {
    const [modules, seen] = [await client(game)(...MODULES), new Set()];
    const texts = [...withEveryRung(examples(game)), ...bank(game, "expert").slice(0, 5)];
    for await (const { puzzle, step } of cageSteps(modules, texts)) {
      if (!rungs.includes(step.rung) || seen.has(step.rung)) continue;
      const early = await beforeItsCagesSteps(modules, puzzle, step);
      const view = viewOf(puzzle, early);
      // Its facts are still true, as `gridpress steps --rung` needs them to be.
      assertReasonHolds(view, early);
      // Cage pointing strikes no more, but its digit seems to have a way out of the line.
      const line = view.cellsOf(step.facts.houses?.[1] ?? []);
      const escapes = (cell, bits) =>
        !line.includes(cell) && (bits ^ step.candidates[cell]) & step.facts.digits[1];
      const differs = step.facts.kept
        ? `${early.strikes}` !== `${step.strikes}`
        : early.candidates.some((bits, cell) => escapes(cell, bits));
      if (!differs) continue;
      assertRefused(() => assertSkipsNoStep(view, early), `a step left out before ${step.rung}`);
      if (step.rung === "cage-clash") {
        const lines = await modules.linesOf(early, puzzle);
        const check = () => assertRemovalsAreShown(view, early, wordingOf(modules), lines);
        assertRefused(check, "a removal that none of the clashing orders has");
      }
      seen.add(step.rung);
    }
    assertAllSeen(seen, rungs);
  });
}

test("a sentence fails if it leaves out a fact that its removals follow from", async () => {
  const modules = await client("sudoku")(...MODULES);
  const [wording, seen] = [wordingOf(modules), new Set()];
  for (const text of withEveryRung(examples("sudoku"))) {
    const puzzle = modules.puzzleOf(modules.game, text);
    for (const step of (await modules.allSteps(puzzle)).steps.filter(({ rung }) => !seen.has(rung))) {
      const name = step.facts.pincers ? "{pincers}" : "{digits}";
      const rungs = { [step.rung]: { sentence: wording.rungs[step.rung].sentence.replaceAll(name, "them") } };
      const check = () => assertRemovalsAreShown(viewOf(puzzle, step), step, { ...wording, rungs }, []);
      assertRefused(check, `the lack of ${name} in ${step.rung}`);
      seen.add(step.rung);
    }
  }
  assertAllSeen(seen, ["naked-single", "hidden-pair", "pointing", "swordfish", "xyz-wing"]);
});

test("a total fails without its subtraction, with an unexplained remainder, or with 7 = 7", async () => {
  const modules = await client("killer")(...MODULES);
  const seen = new Set();
  const texts = [...VARIANTS["small Killer"].texts(), ...examples("killer").slice(0, 4)];
  for await (const { puzzle, step } of cageSteps(modules, texts)) {
    if (!step.facts.calculation) continue;
    const [text, others] = [textOf(modules.sentence(step, puzzle)), step.facts.others[1]];
    assertEquationsRead(text, step);
    for (const [what, spoilt] of Object.entries({
      "no subtraction": text.replace(/\d+ − \d+ = /, ""),
      "an unexplained remainder": text.replace(/, with brackets[^.]+/, ""),
      "7 = 7": text.replace(`make ${others}.`, `make ${others} = ${others}.`),
      "a wrong sum": text.replace(" + ", " + 1 + "),
    })) {
      if (spoilt === text) continue;
      assertRefused(() => assertEquationsRead(spoilt, step), `${what} in ${spoilt}`);
      seen.add(what);
    }
  }
  assert.equal(seen.size, 4, `only ${[...seen]} came up`);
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

/** Yields one step of each kind that `kindOf` tells apart, among those of the small variants. */
async function* variantSteps(modules, kindOf) {
  const seen = new Set([undefined]);
  for (const puzzle of await smallPuzzles(modules)) {
    for await (const step of stepsToCheck(modules, puzzle)) {
      if (!seen.has(kindOf(step))) yield { puzzle, step };
      seen.add(kindOf(step));
    }
  }
}

/** By what is wrong with each, copies of a rule's step with one value of one sentence a little off. */
function withWrongValues(step, puzzle, { rungs, rules }) {
  const spoilt = {};
  for (const name of namesIn(rungs[step.rung][step.sentence])) {
    const [kind, ...phrases] = step.facts[name];
    if (kind !== "rules")
      spoilt[`a wrong {${name}}`] = changed(step, ({ facts }) => (facts[name] = nudged(facts[name], puzzle)));
    for (const [index, [key, values]] of kind === "rules" ? phrases.entries() : []) {
      for (const inner of namesIn(rules[key])) {
        const spoil = ({ facts }) => (facts[name][index + 1][1][inner] = nudged(values[inner], puzzle));
        spoilt[`a wrong {${inner}} in ${key}`] = changed(step, spoil);
      }
    }
  }
  // All the digits, each moved along by one, are the same digits.
  return Object.fromEntries(Object.entries(spoilt).filter(([, told]) => !isDeepStrictEqual(told, step)));
}

/** The step with one more removal, which its sentence owns up to. */
const alsoStriking = (step, cell, digit) =>
  changed(step, ({ facts, strikes }) => {
    const bit = 1 << (digit - 1);
    strikes[cell] |= bit;
    facts.strikes.push([bit, [cell]]);
    facts.targets[1] = [...strikes.keys()].filter((each) => strikes[each]);
    facts.struck[1] = facts.any_struck[1] |= bit;
  });

test("a rule's step fails with a wrong value, with a removal too many, or off the marked cells", async () => {
  const [modules, seen] = [await variantPage(), new Set()];
  const kindOf = ({ rung, sentence, facts }) =>
    RULE_RUNGS.includes(rung) ? `${rung} ${sentence} ${facts.why?.slice(1).map(([key]) => key)}` : undefined;
  for await (const { puzzle, step } of variantSteps(modules, kindOf)) {
    const check = (told) => assertReasonSuffices(modules, viewWithinScope(puzzle, told), told, []);
    const { solution } = await modules.analyse(puzzle);
    const spoilt = withWrongValues(step, puzzle, wordingOf(modules));
    for (const cell of step.scope.filter((each) => !step.digits[each]))
      spoilt[`the answer struck from cell ${cell}`] = alsoStriking(step, cell, +solution[cell]);
    spoilt["a picture with no marks"] = { ...step, marks: [] };
    spoilt["a scope with no cells"] = { ...step, scope: [] };
    if (step.facts.why?.length > 2)
      spoilt["a rule that is not stated"] = changed(step, ({ facts }) => facts.why.splice(1, 1));
    check(step);
    const where = `${textOf(modules.sentence(step, puzzle))} in ${puzzle.text}`;
    for (const [what, told] of Object.entries(spoilt)) assertRefused(() => check(told), `${what}: ${where}`);
    for (const kind of kindsIn(step)) seen.add(kind);
  }
  assertAllSeen(seen, [...RULE_RUNGS, ...Object.keys(PHRASES)]);
});

test("a forcing line fails if its rule is another, or does not give it from the losses that it lists", async () => {
  const [modules, seen] = [await variantPage(), new Set()];
  const isByRule = ({ key }) => key.startsWith("rule_");
  const kindOf = ({ lines }) => lines?.find(isByRule)?.key;
  for await (const { puzzle, step } of variantSteps(modules, kindOf)) {
    const index = step.lines.findIndex(isByRule);
    const { key, facts } = step.lines[index];
    const withLine = (change) => changed(step, ({ lines }) => change(lines[index]));
    assertArgumentHolds(puzzle, step);
    for (const name of namesIn(modules.site.words.argument[key]).filter((each) => each !== "losses")) {
      const spoilt = withLine((line) => (line.facts[name] = nudged(facts[name], puzzle)));
      assertRefused(
        () => assertArgumentHolds(puzzle, spoilt),
        `a wrong {${name}} of ${key} in ${puzzle.text}`,
      );
    }
    const infer = (gone) => RULE_INFERENCES[key](new Grid(puzzle, step), read(facts), gone);
    infer(lostBy(step.lines[index]).flat());
    assertRefused(() => infer([]), `${key} without its losses in ${puzzle.text}`);
    seen.add(key);
  }
  assertAllSeen(seen, Object.keys(RULE_INFERENCES));
});
