// A reason accounts for all that it removes, in the bank's hints and walkthroughs and in the drills.
// `hints.test.js` plays fewer puzzles, through the page and with notes.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "@playwright/test";
import { parseHTML } from "linkedom";
import { IS_THOROUGH, dist } from "../browser/support/product.js";
import { bank, daily } from "../browser/support/puzzles.js";
import { digitsIn } from "./support/arguments/grid.js";
import { View } from "./support/claims.js";
import { client } from "./support/client.js";
import { assertStepReads, textOf } from "./support/reason.js";
import { leansOnWorking } from "./support/removals.js";
import {
  STANDARD_LEVELS,
  VARIANTS,
  VARIANT_LEVELS,
  examples,
  generated,
  sampleOf,
  withEveryRung,
} from "./support/samples.js";

const MODULES = ["board/moves", "solver/wasm", "hints/sentence", "solver/standard", "hints/working"];
const MANY_DOTS =
  "variant:............2............5.....7.................2.....1............5............_white:13-14,14-24,35-45,39-49,46-56,61-71,63-64,67-68,74-75,74-84,82-92,83-93,86-87,93-94_black:21-22,41-51,42-43,59-69,66-67,72-82,84-85,88-98";

async function check(modules, puzzle, step) {
  const view = new View(puzzle, step.digits, (cell) => {
    assert.ok(step.scope.includes(cell), `the reason reads cell ${cell}, which is not drawn whole`);
    return digitsIn(step.candidates[cell]);
  });
  try {
    assertStepReads(modules, view, step, leansOnWorking(step) ? await modules.linesOf(step, puzzle) : []);
  } catch (error) {
    error.message = `${puzzle.text}\n${textOf(modules.sentence(step, puzzle))}\n${error.message}`;
    throw error;
  }
}

/** The steps of every hint, from the empty board to the full one. */
async function hintedSteps({ solve, findHint, play, start }, puzzle) {
  const [solution, all] = [[...(await solve(puzzle)).solution], []];
  for (let state = start(puzzle); !state.digits.every(Boolean);) {
    const { steps } = await findHint(puzzle, state, solution);
    assert.ok(steps.length, puzzle.text);
    all.push(...steps);
    state = play(puzzle, state, { type: "steps", steps });
  }
  return all;
}

/** Checks each puzzle's hints and its walkthrough. Returns how many steps of each rung that was. */
async function checkAll(game, texts) {
  const [modules, counts] = [await client(game)(...MODULES), {}];
  assert.ok(texts.length);
  for (const text of texts) {
    const puzzle = modules.puzzleOf(modules.game, text);
    const [hinted, { steps: walked }] = [await hintedSteps(modules, puzzle), await modules.allSteps(puzzle)];
    for (const [source, steps] of Object.entries({ hinted, walked })) {
      for (const step of steps) {
        await check(modules, puzzle, step);
        (counts[step.rung] ??= { hinted: 0, walked: 0 })[source]++;
      }
    }
  }
  return counts;
}

for (const [game, levels] of Object.entries({ ...STANDARD_LEVELS, variant: VARIANT_LEVELS })) {
  for (const level of levels) {
    test(`every removal follows from its sentence: ${game} ${level}`, async () => {
      if (IS_THOROUGH) test.setTimeout(1_800_000);
      const counts = await checkAll(
        game,
        sampleOf(bank(game, level), ["killer", "variant"].includes(game) ? 2 : 5),
      );
      if (IS_THOROUGH) console.table(counts);
    });
  }

  test(`every removal follows from its sentence, in any instance that a drill accepts: ${game}`, async () => {
    const [modules, seen] = [await client(game)(...MODULES), new Set()];
    for (const text of withEveryRung(examples(game))) {
      const puzzle = modules.puzzleOf(modules.game, text);
      for (const step of (await modules.allSteps(puzzle)).steps) {
        if (seen.has(step.rung)) continue;
        seen.add(step.rung);
        for (const each of (await modules.instancesLike(puzzle, step)).steps)
          await check(modules, puzzle, each);
      }
    }
    assert.ok(seen.has("swordfish"));
  });
}

test("the lessons on totals show their subtraction or division", () => {
  const LESSONS = {
    calcudoku: ["line-total", "band-total"],
    killer: ["rule-of-45", "wide-rule-of-45", "innies-outies", "wide-innies-outies"],
  };
  for (const [game, rungs] of Object.entries(LESSONS)) {
    for (const rung of rungs) {
      const { document } = parseHTML(
        readFileSync(join(dist(), game, "techniques", rung, "index.html"), "utf8"),
      );
      assert.match(document.querySelector("figcaption").textContent, /\d [+×] .*\. .*\d [−÷] \d+ = \d/, rung);
    }
  }
});

for (const [name, { game, texts }] of Object.entries(VARIANTS))
  test(`every removal follows from its sentence: ${name} @slow`, () => checkAll(game, texts()));

for (const [game, flags, rungs] of [
  ["killer", "--size 6", ["innies-outies", "cage-claiming"]],
  ["calcudoku", "--size 6 --hide-operations", ["cage-pointing", "cage-claiming", "cage-clash"]],
]) {
  test(`every removal follows from its sentence: the hardest ${game} with ${flags} @slow`, async () => {
    const counts = await checkAll(game, generated(game, flags, [4], IS_THOROUGH ? 100 : 10));
    for (const rung of rungs) assert.ok(counts[rung]?.hinted, `no hint has ${rung}`);
  });
}

test("a hint leaves out the steps that it does not need, though a dot has two reasons against a digit", async () => {
  const modules = await client("variant")(...MODULES);
  const steps = await hintedSteps(modules, modules.puzzleOf(modules.game, MANY_DOTS));
  const ends = steps.flatMap(({ place }, index) => (place ? index : []));
  const longest = Math.max(...ends.map((end, index) => end - (ends[index - 1] ?? -1)));
  assert.ok(longest <= 8, `a hint has ${longest} steps`);
});

test("a hint keeps the step that takes from a clashing cage what its sum rules out", async () => {
  const modules = await client("killer")(...MODULES);
  const puzzle = modules.puzzleOf(modules.game, daily("killer", "expert", "2026-12-28").puzzle);
  const clashes = (await hintedSteps(modules, puzzle)).filter(({ rung }) => rung === "cage-clash");
  assert.ok(clashes.length);
  for (const step of clashes) await check(modules, puzzle, step);
});
