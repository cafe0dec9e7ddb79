// Every reason that the upper ladder gives is true of its position, and a false one would be caught.
// GRIDPRESS_PUZZLES sets how many generated puzzles are checked.

import assert, { AssertionError } from "node:assert/strict";
import { test } from "@playwright/test";
import { INKALA, hardExamples, hardSeeds } from "../browser/support/hard-puzzles.js";
import { assertArgumentHolds, assertStepHolds, isUpper } from "./support/arguments/check.js";
import { OF_PICTURES, OF_WORDS, citingWithdrawn } from "./support/arguments/corruptions.js";
import { assertDrawingHolds } from "./support/arguments/drawing.js";
import { valueOf } from "./support/arguments/facts.js";
import { candidatesIn, range } from "./support/arguments/grid.js";
import { randomFrom } from "./support/random.js";
import { upperLadder } from "./support/upper.js";
import { RULE_INFERENCES } from "./support/variant/forcing.js";

const GAMES = ["sudoku", "calcudoku", "killer"];
const GENERATED = Number(process.env.GRIDPRESS_PUZZLES ?? 100);
const TYPE_5_RECTANGLE = ".....28.38...3..1.....5..6..4.7..285.........256..3.7..8..7.....9..2...67.43.....";
const LINKED_BY_CAGES = "2x3k:zj,baa_________a____a__aa__b_aa_a_ba__ada_,10b10a11_11a11a5a9b5c8b17_9b14c5d1";
const NEEDS_TOTALS =
  "3x3k:zzzc,a_aaaa_a__a__a_ba_ab___aa__aa_____a_b_a__ad_aa_ba____a_b_aab_aa___a___a__aa_babaaab_a__a,11a15_22a21a17a19e19_8e8d9a7a13b21a18a13_14a24d5e19_5b13_19_10a12b15f20b28g";
/** The keys of the wording's `[argument]` that are not lines. */
const NOT_LINES = [
  "rules_out",
  "removes",
  "line",
  "follow",
  "too_long",
  "take_anyway",
  "reveal",
  "looking",
  "solving",
  "stop",
  "stopped",
];

const upperRungsOf = (game) => game.rungs.filter(([id]) => isUpper(id));
const kindOfLine = ({ key, facts }) => (facts.house?.[0] === "cage" ? `${key} in a cage` : key);
const kindsIn = (step) => [`${step.rung} ${step.sentence}`, ...step.lines.map(kindOfLine)];

/** Checks a whole walkthrough, in which each position must be what the step before left. Returns its upper steps. */
async function walk({ upper, legal }, puzzle) {
  const digits = [...puzzle.givens];
  const struck = digits.map(() => 0);
  const steps = await upper.steps(puzzle);
  for (const step of steps) {
    assert.equal(!!step.lines, isUpper(step.rung), step.rung);
    if (step.lines) {
      const left = digits.map((digit, cell) => (digit ? 0 : legal(puzzle, digits, cell) & ~struck[cell]));
      assert.deepEqual([step.digits, step.candidates], [digits, left], puzzle.text);
      assertStepHolds(puzzle, step);
    }
    step.strikes.forEach((bits, cell) => (struck[cell] |= bits));
    if (step.place) digits[step.place[0]] = step.place[1];
  }
  assert.ok(digits.every(Boolean), `${puzzle.text} is not finished`);
  return steps.filter((step) => step.lines);
}

/**
 * Yields checked steps with their puzzles: those of the lessons' examples, and in some of their positions
 * every instance of every rung, since the ladder seldom needs a loop.
 */
async function* wideSample(modules) {
  const { game, upper, parse } = modules;
  const extras = game.id === "sudoku" ? [TYPE_5_RECTANGLE, INKALA] : [];
  for (const [index, text] of [...hardExamples(game.id), ...extras].entries()) {
    const puzzle = parse(text);
    const steps = await walk(modules, puzzle);
    for (const step of steps) yield [puzzle, step];
    if (index % (game.id === "sudoku" ? 12 : 4)) continue;
    for (const [rung] of upperRungsOf(game)) {
      for (const step of await upper.instances(puzzle, steps[0], rung)) {
        assert.equal(step.rung, rung);
        assertStepHolds(puzzle, step);
        yield [puzzle, step];
      }
    }
  }
}

/** The same from along one Killer's walkthrough, since the ladder seldom needs a link through a cage, or a total. */
async function* cageSample({ game, upper, parse }) {
  const puzzle = parse(LINKED_BY_CAGES);
  for (const position of (await upper.steps(puzzle)).filter((_, index) => index % 16 === 7)) {
    for (const [rung] of upperRungsOf(game).filter(([id]) => !id.startsWith("forcing"))) {
      for (const step of await upper.instances(puzzle, position, rung)) {
        assertStepHolds(puzzle, step);
        yield [puzzle, step];
      }
    }
  }
  const expert = parse(NEEDS_TOTALS);
  // Suppositions go six deep here. In the empty grid, finding the arguments takes a minute.
  const early = (await upper.steps(expert)).find(({ rung }) => rung === "innies-outies");
  const nets = await upper.instances(expert, early, "forcing-net");
  assert.ok(nets.some(({ lines }) => lines.some(({ key, depth }) => key.includes("total") && depth > 2)));
  for (const step of nets) {
    assertStepHolds(expert, step);
    yield [expert, step];
  }
}

/** Holds the checker to each corruption of a true step, and counts them by name. */
function assertCatches(modules, puzzle, step, counts) {
  const sentences = Object.fromEntries(modules.game.rungs)[step.rung];
  const context = { puzzle, sentences, lineWords: modules.site.words.argument };
  for (const [corruptions, check] of [
    [OF_WORDS, assertArgumentHolds],
    [OF_PICTURES, assertDrawingHolds],
  ]) {
    for (const [name, corrupt] of Object.entries(corruptions)) {
      for (const [index, spoilt] of corrupt(step, context).entries()) {
        const where = `${name} (${index}): ${step.rung} ${step.sentence} in ${puzzle.text}`;
        assert.throws(() => check(puzzle, spoilt), AssertionError, where);
        counts[name] = (counts[name] ?? 0) + 1;
      }
    }
  }
}

for (const game of GAMES) {
  test(`every upper step of the lessons' examples holds, and they have every rung: ${game}`, async () => {
    const modules = await upperLadder(game);
    const seen = new Set();
    for (const text of hardExamples(game))
      for (const { rung } of await walk(modules, modules.parse(text))) seen.add(rung);
    const rungs = modules.game.rungs.map(([id]) => id);
    assert.deepEqual([...seen].sort(), rungs.slice(rungs.findIndex(isUpper)).sort());
  });
}

test("every sentence and kind of line holds, and fails with the right strike for a wrong reason @slow", async () => {
  const [seen, wanted, counts] = [new Set(), new Set(["weak_house in a cage", "weak_group in a cage"]), {}];
  for (const game of GAMES) {
    const modules = await upperLadder(game);
    for (const [id, words] of upperRungsOf(modules.game))
      for (const key of Object.keys(words)) if (key.endsWith("sentence")) wanted.add(`${id} ${key}`);
    // `rule-reasons.test.js` asks for the lines that go by a rule.
    for (const key of Object.keys(modules.site.words.argument))
      if (!NOT_LINES.includes(key) && !(key in RULE_INFERENCES)) wanted.add(key);

    for await (const [puzzle, step] of (game === "killer" ? cageSample : wideSample)(modules)) {
      if (kindsIn(step).some((kind) => !seen.has(kind))) assertCatches(modules, puzzle, step, counts);
      for (const kind of kindsIn(step)) seen.add(kind);
    }
  }
  assert.deepEqual([...seen].sort(), [...wanted].sort());
  assert.deepEqual(Object.keys(counts).sort(), Object.keys({ ...OF_WORDS, ...OF_PICTURES }).sort());
});

test("a line may not be cited once its supposition is withdrawn", async () => {
  const { upper, parse, start } = await upperLadder("sudoku");
  const puzzle = parse(INKALA);
  const { steps } = await upper.hint(puzzle, start(puzzle), (await upper.analyse(puzzle)).solution);
  assertStepHolds(puzzle, steps[0]);
  const spoilt = citingWithdrawn(steps[0]);
  assert.ok(spoilt.length);
  for (const step of spoilt) assert.throws(() => assertArgumentHolds(puzzle, step), /is not in force/);
});

test(`every upper step of ${GENERATED} generated puzzles holds @slow`, async () => {
  test.setTimeout(120_000 + 200 * GENERATED);
  const modules = await upperLadder("sudoku");
  const [tally, texts] = [{}, hardSeeds(GENERATED)];
  for (const text of texts) {
    const steps = await walk(modules, modules.parse(text));
    assert.ok(steps.length, text);
    for (const { rung, lines } of steps) {
      tally[rung] ??= { steps: 0, lines: 0 };
      tally[rung].steps++;
      tally[rung].lines += lines.length;
    }
  }
  assert.equal(texts.length, GENERATED);
  if (process.env.GRIDPRESS_PUZZLES) console.table(tally);
});

/**
 * Asks for a hint in the position of a step, as a player who has made all the earlier strikes by hand, and
 * `extra` more at random. Returns the hint's upper steps, once they are checked.
 */
async function hintAfterRemovals({ upper, legal, bit }, puzzle, solution, position, extra, random) {
  const { digits, candidates } = position;
  const open = digits.map((digit, cell) => (digit ? 0 : legal(puzzle, digits, cell)));
  const less = (layer) => open.map((bits, cell) => bits & ~layer[cell]);
  const [removed, struck] = [less(candidates), digits.map(() => 0)];
  const wrong = candidatesIn(candidates).filter(([cell, digit]) => digit !== +solution[cell]);
  for (const [cell, digit] of range(extra).map(() => wrong[random(wrong.length)]))
    removed[cell] |= bit(digit);

  const { steps } = await upper.hint(puzzle, { digits, struck, removed }, solution);
  assert.ok(steps.length, puzzle.text);
  for (const step of steps) {
    if (step.lines) {
      const owned = digits.map(() => 0);
      for (const [cell, digit] of step.restsOn ? valueOf(step.restsOn) : []) owned[cell] |= bit(digit);
      assert.ok(owned.every((bits, cell) => !(bits & ~removed[cell])));
      assert.deepEqual(step.candidates, less(removed));
      const name = `${puzzle.text} at ${digits.join("")} less ${candidatesIn(removed).join(" ")}`;
      assertStepHolds(puzzle, step, { name });
      assertStepHolds(puzzle, step, {
        name: `${name}, owning up to ${candidatesIn(owned).join(" ")}`,
        candidates: less(owned),
      });
    }
    step.strikes.forEach((bits, cell) => (open[cell] &= ~bits));
  }
  return steps.filter((step) => step.lines);
}

for (const game of GAMES) {
  test(`a hint holds with only the player's removals that it owns up to: ${game} @slow`, async () => {
    const modules = await upperLadder(game);
    const [hinted, random] = [[], randomFrom(1)];
    for (const puzzle of hardExamples(game).map(modules.parse)) {
      const { solution } = await modules.upper.analyse(puzzle);
      for (const position of (await modules.upper.steps(puzzle)).filter((step) => step.lines))
        for (const extra of [0, 2])
          hinted.push(...(await hintAfterRemovals(modules, puzzle, solution, position, extra, random)));
    }
    const resting = new Set(hinted.filter((step) => step.restsOn).map(({ rung }) => rung));
    assert.ok(resting.size > upperRungsOf(modules.game).length / 2, `only ${[...resting]} rest on removals`);
  });
}
