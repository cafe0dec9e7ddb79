// The code in a link with progress.

import assert from "node:assert/strict";
import { test } from "@playwright/test";
import { client } from "./support/client.js";
import { EXAMPLES } from "./support/model.js";
import { randomFrom } from "./support/random.js";

async function open({ game, text }) {
  const page = await client(game)(
    "board/moves",
    "links/progress-code",
    "links/progress",
    "tools/savepoint",
    "hints/fill-candidates",
  );
  return { ...page, puzzle: page.puzzleOf(page.game, text) };
}

function randomPosition({ puzzle, legal, start, play, blockedByEntries }, random) {
  const { size, givens } = puzzle;
  const digits = givens.map((given) => given || (random(4) ? 0 : 1 + random(size)));
  const sets = (likelyOf, isStrict) =>
    digits.map((digit, cell) => {
      const [any, likely] = [random(1 << size), likelyOf(puzzle, digits, cell)];
      return digit ? 0 : [0, likely, any & likely, any][random(isStrict ? 3 : 4)];
    });
  const numbers = (limit) => givens.map(() => (random(5) ? 0 : random(limit)));
  const layers = {
    digits,
    ...Object.fromEntries(["notes", "removed", "corners"].map((name) => [name, sets(legal)])),
    clearedNotes: sets(blockedByEntries, true),
    clearedCorners: sets(blockedByEntries, true),
    colours: numbers(64),
    noteColours: numbers(8 ** size),
    crossed: numbers(1 << 20).map((bits) => bits * 2 ** 32),
  };
  return play(puzzle, start(puzzle), { type: "custom", make: (blank) => Object.assign(blank, layers) });
}

/** Half of them have a savepoint, at another position. */
function randomProgress(page, random) {
  const progress = page.copyOf(randomPosition(page, random));
  if (random(2)) return progress;
  const saved = page.play(page.puzzle, randomPosition(page, random), page.makeSavepoint(page.puzzle));
  for (const name of page.SAVEPOINT_LAYERS) progress[name] = saved[name];
  return progress;
}

for (const example of EXAMPLES) {
  test(`any position comes back from its code, which is letters and figures: ${example.name}`, async () => {
    const [page, random] = [await open(example), randomFrom(1)];
    for (let round = 0; round < 200; round++) {
      const progress = randomProgress(page, random);
      const code = page.encodeProgress(page.puzzle, progress);
      assert.match(code, /^[0-9A-Za-z]+$/);
      assert.deepEqual(page.decodeProgress(page.puzzle, code).layers, progress);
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
  const { puzzle, play, start, progressLink, decodeProgress, withCandidates } = await open(EXAMPLES[0]);
  const state = play(puzzle, start(puzzle), withCandidates(puzzle));
  const link = progressLink(
    puzzle,
    { level: "tough", number: 7 },
    { ...state, struck: state.struck.with(1, 1) },
    { explainsHint: true },
  );
  const [, code] = /\/sudoku\/#level=tough&number=7&hint=1&progress=(\w+)$/.exec(link);
  assert.ok(code.length < 60, code);
  const { notes, removed } = decodeProgress(puzzle, code).layers;
  assert.deepEqual([notes, removed], [state.notes, state.removed.with(1, 1)]);
});

test("a code of version 1 still opens, and its notes come back when a digit goes", async () => {
  const { puzzle, decodeProgress, play, start, goTo, digitsIn } = await open(EXAMPLES[0]);
  const { layers } = decodeProgress(puzzle, "12Uv7t4kdLN6xMQ7HcD7M24fhlD7nVHgq65beAEnIzbzDE1LaTBxZKx");
  const { digits, notes, removed, corners } = layers;
  assert.deepEqual([digits[1], notes.slice(0, 5), removed[2], corners[3]], [5, [0, 0, 96, 357, 364], 8, 3]);
  const erased = play(puzzle, play(puzzle, start(puzzle), goTo(layers)), { type: "erase", cells: [1] });
  assert.deepEqual(digitsIn(erased.notes[2]), [5, 6, 7]);
});
