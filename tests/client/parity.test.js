import assert from "node:assert/strict";
import { test } from "@playwright/test";
import { INKALA, hardExamples } from "../browser/support/hard-puzzles.js";
import { builtInLevels } from "../browser/support/levels.js";
import { IS_THOROUGH, jsonLines } from "../browser/support/product.js";
import { bank } from "../browser/support/puzzles.js";
import { HARD_VARIANT, MIXED_VARIANTS } from "../browser/support/variants.js";
import { client } from "./support/client.js";
import { textOf } from "./support/reason.js";
import { STANDARD_LEVELS, VARIANTS, examples, sampleOf, withEveryRung } from "./support/samples.js";
import { upperLadder } from "./support/upper.js";

/** A step as the command line prints it. */
function printed({ place, digitsIn, sentence, lineInWords }, puzzle, step) {
  const triple = (cell, digit) => [...place(cell, puzzle.size).map((index) => index + 1), digit];
  return {
    rung: step.rung,
    place: step.place ? [triple(...step.place)] : [],
    strike: step.strikes.flatMap((bits, cell) =>
      bits ? digitsIn(bits).map((digit) => triple(cell, digit)) : [],
    ),
    sentence: textOf(sentence(step, puzzle)),
    ...(step.lines?.length && { lines: step.lines.map((line) => textOf(lineInWords(line, puzzle))) }),
  };
}

/** A function from a puzzle to the wasm module's steps for it, and to where its hints alone lead. */
async function solverOf(game) {
  const modules = await client(game)("solver/wasm", "hints/sentence", "board/moves", "solver/standard");
  const { analyse, solve, findHint, allSteps, puzzleOf, play, start } = modules;
  return async (text) => {
    const puzzle = puzzleOf(modules.game, text);
    const steps = (await allSteps(puzzle)).steps.map((step) => printed(modules, puzzle, step));
    const analysis = await solve(puzzle);
    const { effort, ...searched } = await analyse(puzzle);
    assert.deepEqual(analysis, searched);
    const solution = [...analysis.solution];
    let state = start(puzzle);
    for (let hint; (hint = await findHint(puzzle, state, solution)).steps?.length;) {
      state = play(puzzle, state, { type: "steps", steps: hint.steps });
    }
    return { steps, effort, hinted: state.digits.join("") };
  };
}

async function assertParity(game, texts) {
  const [walked, graded] = ["steps", "grade"].map((command) => jsonLines([command, "-"], texts.join("\n")));
  const outcomeOf = await solverOf(game);
  assert.ok(texts.length);
  for (const [index, text] of texts.entries()) {
    const { effort, solution } = graded[index];
    const expected = { text, steps: walked[index].steps, effort, hinted: solution };
    assert.deepEqual({ text, ...(await outcomeOf(text)) }, expected);
  }
}

const SAME = "wasm and native give the same steps, sentences and effort, and hints finish";

for (const [game, levels] of Object.entries(STANDARD_LEVELS)) {
  for (const level of levels) {
    test(`${SAME}: ${game} ${level}`, async () => {
      if (IS_THOROUGH) test.slow();
      const all = bank(game, level);
      assert.equal(all.length, game === "calcudoku" ? 500 : 250);
      // A Killer takes several times as long.
      await assertParity(game, sampleOf(all, game === "killer" ? 3 : 20));
    });
  }
}

for (const { game, id } of builtInLevels().filter((level) => level.game === "variant")) {
  test(`${SAME}: ${game} ${id}`, async () => {
    if (IS_THOROUGH) test.slow();
    await assertParity(game, sampleOf(bank(game, id), 3));
  });
}

test(`${SAME}: variants that have every rule between them`, () => assertParity("variant", MIXED_VARIANTS));

test(`${SAME}: killer examples @slow`, () => assertParity("killer", withEveryRung(examples("killer"))));

for (const [name, { game, texts }] of Object.entries(VARIANTS))
  test(`${SAME}: ${name} @slow`, () => assertParity(game, texts()));

async function assertUpperParity(game, texts) {
  const modules = await upperLadder(game);
  const { upper, findHint, play, start } = modules;
  const [walked, graded] = ["steps", "grade"].map((command) =>
    jsonLines([command, "--full", "-"], texts.join("\n")),
  );
  assert.ok(texts.length && graded.every(({ grade }) => grade > 4));
  for (const [index, text] of texts.entries()) {
    const [puzzle, { solution, grade, rungs, effort }] = [modules.parse(text), graded[index]];
    const steps = (await upper.steps(puzzle)).map((step) => printed(modules, puzzle, step));
    assert.deepEqual({ text, steps }, { text, steps: walked[index].steps });
    assert.deepEqual(await upper.analyse(puzzle), { solutions: 1, solution, grade, rungs, effort });

    // As on the page, the upper ladder is asked only when the game's own module has no step.
    let state = start(puzzle);
    while (!state.digits.every(Boolean)) {
      let hint = await findHint(puzzle, state, [...solution]);
      if (!hint.steps.length) hint = await upper.hint(puzzle, state, solution);
      assert.ok(hint.steps.length, text);
      state = play(puzzle, state, { type: "steps", steps: hint.steps });
    }
    assert.equal(state.digits.join(""), solution);
  }
}

const everyTenth = (texts) => texts.filter((_, index) => index % 10 === 0);

for (const [name, game, texts] of [
  ["diabolical, every tenth puzzle", "sudoku", () => everyTenth(bank("sudoku", "diabolical"))],
  ["extreme, every tenth puzzle", "sudoku", () => everyTenth(bank("sudoku", "extreme"))],
  ["hard examples @slow", "sudoku", () => [...sampleOf(hardExamples("sudoku"), 10), INKALA]],
  ["hard examples @slow", "calcudoku", () => sampleOf(hardExamples("calcudoku"), 6)],
  ["hard examples @slow", "killer", () => sampleOf(hardExamples("killer"), 4)],
  ["hard example @slow", "variant", () => [HARD_VARIANT]],
]) {
  test(`on the upper ladder, wasm and native give the same steps and lines, and hints finish: ${game} ${name}`, () =>
    assertUpperParity(game, texts()));
}
