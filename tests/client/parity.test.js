import assert from "node:assert/strict";
import { test } from "@playwright/test";
import { jsonLines } from "../browser/support/product.js";
import { bank } from "../browser/support/puzzles.js";
import { client } from "./support/client.js";

const LEVELS = {
  sudoku: ["gentle", "moderate", "tough", "fiendish"],
  calcudoku: ["easy", "normal", "hard", "expert"],
};

/** A function from a puzzle to the wasm module's steps for it, and to where its hints alone lead. */
async function solverOf(game) {
  const { analyse, solve, findHint, allSteps, parsePuzzle, digitsIn, place, sentence, play, start, ...page } =
    await client(game)(
      "play/page",
      "extras/questions",
      "play/solver",
      "play/puzzle",
      "play/sentence",
      "play/moves",
    );
  return async (text) => {
    const puzzle = parsePuzzle(page.game, text);
    const triple = (cell, digit) => [...place(cell, puzzle.size).map((index) => index + 1), digit];
    const steps = (await allSteps(puzzle)).steps.map((step) => ({
      rung: step.rung,
      place: step.place ? [triple(...step.place)] : [],
      strike: step.strikes.flatMap((bits, cell) =>
        bits ? digitsIn(bits).map((digit) => triple(cell, digit)) : [],
      ),
      sentence: sentence(step, puzzle)
        .map((piece) => piece.textContent ?? piece)
        .join(""),
    }));
    const analysis = await solve(puzzle);
    assert.deepEqual(analysis, await analyse(puzzle));
    const solution = [...analysis.solution];
    let state = start(puzzle);
    for (let hint; (hint = await findHint(puzzle, state, solution)).steps?.length;) {
      state = play(puzzle, state, { type: "steps", steps: hint.steps });
    }
    return { steps, hinted: state.digits.join("") };
  };
}

for (const [game, levels] of Object.entries(LEVELS)) {
  for (const level of levels) {
    for (const [part, isInPart] of [
      ["every tenth puzzle", (_, index) => index % 10 === 0],
      ["the rest @slow", (_, index) => index % 10 !== 0],
    ]) {
      test(`wasm and native give the same steps and sentences, and hints finish: ${game} ${level}, ${part}`, async () => {
        const all = bank(game, level);
        assert.equal(all.length, game === "sudoku" ? 250 : 500);
        const texts = all.filter(isInPart);
        const [walked, graded] = ["steps", "grade"].map((command) =>
          jsonLines([command, "-"], texts.join("\n")),
        );
        const outcomeOf = await solverOf(game);
        for (const [index, text] of texts.entries()) {
          const expected = { text, steps: walked[index].steps, hinted: graded[index].solution };
          assert.deepEqual({ text, ...(await outcomeOf(text)) }, expected);
        }
      });
    }
  }
}
