// The code in a link with progress.

import assert from "node:assert/strict";
import { test } from "@playwright/test";
import { client } from "./support/client.js";
import { EXAMPLES } from "./support/model.js";
import { randomFrom } from "./support/random.js";

async function open({ game, text }) {
  const page = await client(game)(
    "play/page",
    "play/puzzle",
    "play/moves",
    "extras/progress-code",
    "extras/progress",
  );
  return { ...page, puzzle: page.parsePuzzle(page.game, text) };
}

function randomProgress({ puzzle, legal }, random) {
  const { size, givens } = puzzle;
  const digits = givens.map((given) => given || (random(4) ? 0 : 1 + random(size)));
  const sets = () =>
    digits.map((digit, cell) => {
      const [any, allowed] = [random(1 << size), legal(puzzle, digits, cell)];
      return digit ? 0 : [0, allowed, any & allowed, any][random(4)];
    });
  return { digits, notes: sets(), removed: sets(), corners: sets() };
}

for (const example of EXAMPLES) {
  test(`any position comes back from its code, which is letters and figures: ${example.name}`, async () => {
    const [page, random] = [await open(example), randomFrom(1)];
    for (let round = 0; round < 500; round++) {
      const progress = randomProgress(page, random);
      const code = page.encodeProgress(page.puzzle, progress);
      assert.match(code, /^[0-9A-Za-z]+$/);
      assert.deepEqual(page.decodeProgress(page.puzzle, code), progress);
    }
  });

  test(`a code that is cut short, mistyped or for another puzzle is refused: ${example.name}`, async () => {
    const page = await open(example);
    const { puzzle, decodeProgress } = page;
    const code = page.encodeProgress(puzzle, randomProgress(page, randomFrom(2)));
    for (let at = 0; at < code.length; at++) {
      const mistyped = code.slice(0, at) + (code[at] === "x" ? "y" : "x") + code.slice(at + 1);
      for (const damaged of [code.slice(0, at), mistyped])
        assert.equal(decodeProgress(puzzle, damaged), undefined, damaged);
    }
    for (const damaged of [code.toLowerCase(), code + code, "1".repeat(100_000)])
      assert.equal(decodeProgress(puzzle, damaged), undefined);
    assert.equal(decodeProgress({ ...puzzle, text: puzzle.text.replace(/[34]/, "2") }, code), undefined);
  });
}

test("a link with every candidate filled in is short, and has a hint's strikes as removals", async () => {
  const { puzzle, play, start, progressLink, decodeProgress } = await open(EXAMPLES[0]);
  const state = play(puzzle, start(puzzle), { type: "candidates" });
  const link = progressLink(
    puzzle,
    { level: "tough", number: 7 },
    { ...state, struck: state.struck.with(1, 1) },
    { explainsHint: true },
  );
  const [, code] = /\/sudoku\/#level=tough&number=7&hint=1&progress=(\w+)$/.exec(link);
  assert.ok(code.length < 60, code);
  const { notes, removed } = decodeProgress(puzzle, code);
  assert.deepEqual([notes, removed], [state.notes, state.removed.with(1, 1)]);
});
