// The calls into the wasm modules.

import assert from "node:assert/strict";
import { test } from "@playwright/test";
import { client } from "./support/client.js";
import { EXAMPLES } from "./support/model.js";

const [sudoku, calcudoku] = EXAMPLES;

test("a malformed request is an error, and the module goes on answering", async () => {
  const { call, solve } = await client("calcudoku")("play/solver");
  const [{ game, text }, grid, none] = [calcudoku, "0".repeat(16), ",".repeat(15)];
  for (const request of [
    [game, "solve"],
    [game, "solve", game, text.slice(0, -2)],
    [game, "solve", sudoku.game, sudoku.text],
    [game, "hint", game, text, grid, none],
    [game, "hint", game, text, grid.slice(1), none, none, grid],
    [game, "hint", game, text, `5${grid.slice(1)}`, none, none, grid],
    ["working", "analyse", "chess", text],
    ["working", "instances", game, text, grid, none.slice(1), none, "parity"],
    ["working", "instances", game, text, grid, none, none, "xy-wing"],
  ]) {
    await assert.rejects(call(...request), SyntaxError, `${request}`);
  }
  const { steps } = await call("working", "instances", game, text, grid, none, none, "cage-digits");
  assert.ok(steps.length > 0);
  assert.equal((await solve(calcudoku)).solution, "4123321424311342");
});

test("a game's module claims no solution for a puzzle that the ladder does not finish", async () => {
  const { solve, analyse } = await client("sudoku")("play/solver", "extras/questions");
  const empty = { game: "sudoku", text: ".".repeat(81) };
  assert.deepEqual([await solve(empty), await analyse(empty)], [undefined, { solutions: 2 }]);
});

test("a puzzle past the limit on work has no answer, and is no error", async () => {
  const { analyse, readPuzzles } = await client("calcudoku")("play/solver", "extras/questions");
  const map = "AABBCCDDE FAABBCCDE FFAABBCDE GFFAABBHE GGFFIIHHE JGGKKIIHE JJGGKKIHE LJJMMKKNN LLLMMONNN";
  const { puzzles } = await readPuzzles(`${map.replaceAll(" ", "\n")}\n${"40+ ".repeat(14)}5`);
  assert.equal(puzzles[0].game, "calcudoku");
  assert.equal(await analyse(puzzles[0]), undefined);
});

test("a hint that arrives after an edit is dropped, and is not counted", async () => {
  const { Session, solve, pressHint } = await client("sudoku")("play/session", "play/solver", "play/guide");
  const session = new Session({ level: "", text: sudoku.text }, sudoku.text);
  session.analysis = await solve(sudoku);
  const scene = { session, guide: {} };
  const pressed = pressHint(scene);
  scene.guide = {};
  await pressed;
  assert.deepEqual([scene.guide, session.save.hints], [{}, 0]);
  await pressHint(scene);
  assert.deepEqual([scene.guide.hint.steps.length, session.save.hints], [1, 1]);
});
