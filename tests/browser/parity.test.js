import assert from "node:assert/strict";
import { test } from "node:test";
import { setUp } from "./support/player.js";
import { gridpress, jsonLines } from "./support/product.js";

const { player } = await setUp();
const LEVELS = {
  sudoku: ["gentle", "moderate", "tough", "fiendish"],
  calcudoku: ["easy", "normal", "hard", "expert"],
};

/** Runs in the page: the wasm module's steps for each puzzle, and where its hints alone lead. */
async function solveInPage(texts) {
  const load = (name) => import(document.querySelector(`[href$='/${name}.js']`).href);
  const [{ loadWasm, boardWords }, { parsePuzzle, digitsIn, place }, { sentence }, { play, start }] =
    await Promise.all(["solver", "puzzle", "sentence", "moves"].map(load));
  const ask = await loadWasm("play");
  return texts.map((text) => {
    const puzzle = parsePuzzle(text);
    const triple = (cell, digit) => [...place(cell, puzzle.size).map((index) => index + 1), digit];
    const steps = ask("walkthrough", text).steps.map((step) => ({
      rung: step.rung,
      place: step.place ? [triple(...step.place)] : [],
      strike: step.strikes.flatMap((bits, cell) =>
        bits ? digitsIn(bits).map((digit) => triple(cell, digit)) : [],
      ),
      sentence: sentence(step, puzzle)
        .map((piece) => piece.textContent ?? piece)
        .join(""),
    }));
    const { solution } = ask("analyse", text);
    let state = start(puzzle);
    for (let hint; (hint = ask("hint", text, ...boardWords(state), solution)).steps?.length;) {
      state = play(puzzle, state, { type: "steps", steps: hint.steps });
    }
    return JSON.stringify({ steps, hinted: state.digits.join("") });
  });
}

for (const [game, levels] of Object.entries(LEVELS)) {
  for (const level of levels) {
    test(`wasm and native give the same steps and sentences, and hints finish every puzzle: ${game} ${level}`, async (t) => {
      const bank = gridpress(["bank", "export", "--game", game, "--level", level]);
      const [walked, graded] = ["steps", "grade"].map((command) => jsonLines([command, "-"], bank));
      assert.equal(walked.length, game === "sudoku" ? 250 : 500);
      const you = await (await player(t)).open(`${game}/`);
      const inPage = await you.page.evaluate(
        solveInPage,
        walked.map(({ puzzle }) => puzzle),
      );
      for (const [index, { puzzle, steps }] of walked.entries()) {
        assert.deepEqual(JSON.parse(inPage[index]), { steps, hinted: graded[index].solution }, puzzle);
      }
    });
  }
}
