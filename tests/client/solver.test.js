// The calls into the wasm modules.

import assert from "node:assert/strict";
import { test } from "@playwright/test";
import { client } from "./support/client.js";
import { EXAMPLES } from "./support/model.js";

const [sudoku, calcudoku] = EXAMPLES;

test("a malformed request is an error, and the module goes on answering", async () => {
  const { call, analyse } = await client("calcudoku")("play/solver");
  const [{ game, text }, grid, none] = [calcudoku, "0".repeat(16), ",".repeat(15)];
  for (const request of [
    ["analyse"],
    ["analyse", game, text.slice(0, -2)],
    ["analyse", sudoku.game, sudoku.text],
    ["hint", game, text, grid, none],
    ["hint", game, text, grid.slice(1), none, none, grid],
    ["hint", game, text, `5${grid.slice(1)}`, none, none, grid],
    ["instances", game, text, grid, none.slice(1), none, "parity"],
    ["instances", game, text, grid, none, none, "xy-wing"],
  ]) {
    await assert.rejects(call(game, ...request), SyntaxError, `${request}`);
  }
  assert.ok((await call(game, "instances", game, text, grid, none, none, "cage-digits")).steps.length > 0);
  assert.equal((await analyse(calcudoku)).solution, "4123321424311342");
});

test("a puzzle past the limit on work has no answer, and is no error", async () => {
  const { analyse, readPuzzles } = await client("calcudoku")("play/solver", "extras/questions");
  const map = "AABBCCDDE FAABBCCDE FFAABBCDE GFFAABBHE GGFFIIHHE JGGKKIIHE JJGGKKIHE LJJMMKKNN LLLMMONNN";
  const { puzzles } = await readPuzzles(`${map.replaceAll(" ", "\n")}\n${"40+ ".repeat(14)}5`);
  assert.equal(puzzles[0].game, "calcudoku");
  assert.equal(await analyse(puzzles[0]), undefined);
});

test("a hint that arrives after an edit is dropped, and is not counted", async () => {
  const { Session, analyse, pressHint } = await client("sudoku")("play/session", "play/solver", "play/guide");
  const session = new Session({ level: "", text: sudoku.text }, sudoku.text);
  session.analysis = await analyse(sudoku);
  const scene = { session, guide: {} };
  const pressed = pressHint(scene);
  scene.guide = {};
  await pressed;
  assert.deepEqual([scene.guide, session.save.hints], [{}, 0]);
  await pressHint(scene);
  assert.deepEqual([scene.guide.hint.steps.length, session.save.hints], [1, 1]);
});
