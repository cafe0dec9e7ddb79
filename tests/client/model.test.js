import assert from "node:assert/strict";
import { test } from "@playwright/test";
import { client } from "./support/client.js";
import { EXAMPLES, Model, randomMoves } from "./support/model.js";

for (const { game, text, givens, cages } of EXAMPLES) {
  test(`5,000 random moves, undos and redos agree with a simple model: ${game}`, async () => {
    const { parsePuzzle, digitsIn, play, start, ...page } = await client(game)(
      "play/page",
      "play/puzzle",
      "play/moves",
    );
    const [puzzle, model] = [parsePuzzle(page.game, text), new Model(givens, cages)];
    let state = start(puzzle);
    for (const [index, move] of randomMoves(1, model.size, 5000).entries()) {
      const { kind: type, cell, digit } = move;
      const where = { digit: { cell, tidy: true }, note: { cells: [cell] }, erase: { cells: [cell] } }[type];
      state = play(puzzle, state, { type, digit, ...where });
      model.apply(move);
      const shown = state.digits.map((each, cell) => `${each}/${digitsIn(state.notes[cell]).join("")}`);
      assert.equal(shown.join(), model.shown, `move ${index}: ${JSON.stringify(move)}`);
    }
  });
}
