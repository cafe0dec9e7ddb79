// The calls into the wasm modules.

import assert from "node:assert/strict";
import { test } from "@playwright/test";
import { INKALA } from "../browser/support/hard-puzzles.js";
import { jsonLines } from "../browser/support/product.js";
import { client } from "./support/client.js";
import { EXAMPLES } from "./support/model.js";
import { upperLadder } from "./support/upper.js";

const [sudoku, calcudoku] = EXAMPLES;

test("a malformed request is an error, and the module goes on answering", async () => {
  const { call, solve } = await client("calcudoku")("solver/wasm");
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
  const { solve, analyse } = await client("sudoku")("solver/wasm", "solver/standard");
  const empty = { game: "sudoku", text: ".".repeat(81) };
  assert.deepEqual([await solve(empty), await analyse(empty)], [undefined, { solutions: 2 }]);
});

test("a puzzle past the limit on work has no answer, and is no error", async () => {
  const { analyse, readPuzzles } = await client("calcudoku")("solver/wasm", "solver/standard");
  const map = "AABBCCDDE FAABBCCDE FFAABBCDE GFFAABBHE GGFFIIHHE JGGKKIIHE JJGGKKIHE LJJMMKKNN LLLMMONNN";
  const { puzzles } = await readPuzzles(`${map.replaceAll(" ", "\n")}\n${"40+ ".repeat(14)}5`);
  assert.equal(puzzles[0].game, "calcudoku");
  assert.equal(await analyse(puzzles[0]), undefined);
});

test("a hint that arrives after an edit is dropped, and is not counted", async () => {
  const { Session, solve, pressHint } = await client("sudoku")("game/session", "solver/wasm", "hints/guide");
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

test("the upper module refuses a malformed request, and goes on answering", async () => {
  const { call, upper } = await upperLadder("sudoku");
  const [grid, none] = [INKALA.replaceAll(".", "0"), ",".repeat(80)];
  for (const request of [
    ["grade"],
    ["walkthrough", "sudoku", INKALA.slice(1)],
    ["hint", "sudoku", INKALA, grid, none, none],
    ["instances", "sudoku", INKALA, grid, none, none, "cage-digits"],
  ]) {
    await assert.rejects(call("upper", ...request), SyntaxError, `${request}`);
  }
  assert.deepEqual(await upper.analyse({ text: ".".repeat(81) }), { solutions: 2 });
});

test("where the standard ladder has no hint, the upper one has, and reports each rung that it tries", async () => {
  const { game, upper, parse, start, solve, analyse, findHint } = await upperLadder("sudoku");
  const puzzle = parse(INKALA);
  const { solution, grade } = await analyse(puzzle);
  assert.ok(!grade && !(await solve(puzzle)));
  assert.deepEqual(await findHint(puzzle, start(puzzle), [...solution]), { steps: [] });
  const { steps } = await upper.hint(puzzle, start(puzzle), solution);
  assert.deepEqual(
    steps.map(({ rung }) => rung),
    ["forcing-net"],
  );
  const tried = [...new Set(upper.reports.map(([rung]) => game.rungs[rung][0]))];
  assert.deepEqual(tried.slice(-3), ["als-xy-wing", "forcing-chain", "forcing-net"]);
});

test("the upper module points out a wrong digit or removal before any step", async () => {
  const { upper, parse, start, analyse, bit } = await upperLadder("sudoku");
  const puzzle = parse(INKALA);
  const [{ solution }, board] = [await analyse(puzzle), start(puzzle)];
  const hintWith = (layer, value) =>
    upper.hint(puzzle, { ...board, [layer]: board[layer].with(1, value) }, solution);
  assert.deepEqual(await hintWith("digits", +solution[1] + 1), { wrongDigits: [1] });
  assert.deepEqual(await hintWith("removed", bit(+solution[1])), { wrongRemovals: [1] });
});

test("a press of Hint that the standard ladder cannot answer brings in the upper one", async () => {
  const { Session, pressHint } = await client("sudoku")("game/session", "hints/guide");
  const [session, asked] = [new Session({ level: "", text: INKALA }, INKALA), []];
  session.analysis = jsonLines(["grade", "-"], INKALA)[0];
  const scene = { session, guide: {} };
  await pressHint(scene, async () => (scene.upper = { hint: async () => asked.push("upper") }));
  assert.deepEqual(asked, ["upper"]);
});
