// What the record keeps of techniques and drills, through hints, finishes and imports.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { NOON, daily, saveOf } from "../browser/support/puzzles.js";
import { test } from "./support/devices.js";

const [TEXT, SOLUTION] = ["..41..2..1..23..", "3241142341322314"];
const MODULES = [
  "hints/guide",
  "record/techniques",
  "record/analyse-solved",
  "record/drills",
  "progress/history",
];

async function open(site, name = "sudoku") {
  const page = await site(name, ...MODULES);
  const enter = (session, cell, digit) => session.move({ type: "digit", cell, digit, tidy: true });
  /** Each number is played a second after the one before. */
  function puzzle(number) {
    page.setTime(Date.parse(NOON) + number * 1000);
    return new page.Session({ level: "gentle", number }, TEXT);
  }
  const hint = (session, ...rungs) => page.introduce({ steps: rungs.map((rung) => ({ rung })) }, session);
  const solve = (session) => [...SOLUTION].forEach((digit, cell) => enter(session, cell, +digit));
  function play(number, ...rungs) {
    for (const rung of rungs) hint(puzzle(number), rung);
    solve(puzzle(number));
    return page.recordTechniques(page.game);
  }
  const history = () => page.historyOf(page.game);
  const hints = () => history().plays.map(({ hinted }) => hinted.join());
  return { ...page, enter, puzzle, hint, solve, play, history, hints };
}

const fileOf = (sudoku) =>
  new Blob([JSON.stringify({ format: "gridpress-record", version: 1, games: { sudoku } })]);

test("a hint is noted once, from either tab, through a restart, and in a game that is given up", async ({
  site,
}) => {
  const { puzzle, hint, introduce, hints, history } = await open(site);
  const [one, other] = [puzzle(1), puzzle(1)];
  introduce({ wrongDigits: [0] }, one);
  assert.deepEqual(hints(), [""]);
  hint(one, "pointing");
  hint(one, "pointing");
  hint(other, "naked-pair");
  one.move({ type: "restart" });
  assert.deepEqual(hints(), ["pointing,naked-pair"]);
  assert.deepEqual([history().hinted, history().met], [["naked-pair", "pointing"], []]);
});

test("of a cage game's steps, the hardest is noted", async ({ site }) => {
  const { game, Session, writeSave, hint } = await open(site, "killer");
  const puzzle = daily("killer", "easy");
  writeSave(game, "easy/1", saveOf(puzzle, { hintedRungs: [] }));
  const session = new Session({ level: "easy", number: 1 }, puzzle.puzzle);
  hint(session, "cage-digits", "innies-outies", "naked-single");
  assert.deepEqual(session.save.hintedRungs, ["innies-outies"]);
});

test("a finish counts once, however often it is drawn, and a replay only adds its hints", async ({
  site,
}) => {
  const { game, puzzle, hint, solve, play, hints, history, recordTechniques, names } = await open(site);
  await play(1, "pointing");
  await play(10);
  const stored = { ...localStorage };
  await recordTechniques(game);
  assert.deepEqual({ ...localStorage }, stored);
  assert.deepEqual([hints(), names(game, "finished:")], [["", "pointing"], []]);
  assert.ok(history().met.includes("hidden-single"));

  const again = puzzle(1);
  puzzle(70);
  again.replay();
  hint(again, "claiming");
  solve(again);
  assert.deepEqual(hints(), ["", "pointing,claiming"]);
});

test("a puzzle that was solved with the walkthrough is not one that the player managed", async ({ site }) => {
  const { puzzle, play, history } = await open(site);
  puzzle(1).update(() => ({ assisted: true }));
  await play(1);
  await play(2);
  const [unaided, aided] = history().plays;
  assert.deepEqual([unaided.managed, aided.managed], [aided.needed, []]);
  assert.ok(aided.needed.length);
});

test("the hints of earlier releases' results and saves are unknown, and stay so", async ({ site }) => {
  const { game, puzzle, play, hints, write, read, importRecord, site: data, historyOf } = await open(site);
  write(game, "game:gentle/1", { ...puzzle(1).save, hintedRungs: undefined, hints: 2, assisted: true });
  await play(1, "pointing");
  assert.deepEqual(hints(), ["pointing,?"]);
  assert.deepEqual(read(game, "techniques").hinted, ["pointing"]);

  write(game, "techniques");
  puzzle(1).replay();
  await play(1);
  assert.deepEqual(hints(), ["?"]);

  await importRecord(new Blob([readFileSync(new URL("../browser/stored/48716d2.json", import.meta.url))]));
  const { plays } = historyOf(data.games.find(({ id }) => id === "calcudoku"));
  assert.deepEqual(
    plays.filter(({ isSolved }) => isSolved).map(({ hinted }) => hinted),
    [["?"]],
  );
});

test("an import joins two devices' techniques and ticks, and a second changes nothing", async ({ site }) => {
  const page = await open(site);
  const { game, puzzle, hint, solve, play, hints, history, tickDrill, importRecord } = page;
  for (const number of [1, 3, 5, 7, 9]) await play(number, number === 1 ? "x-wing" : "pointing");
  hint(puzzle(10), "claiming");
  solve(puzzle(10));
  hint(puzzle(11), "swordfish");
  tickDrill(game, "pointing", 0, 5);
  const file = page.exported();

  page.useDevice();
  for (const number of [2, 4, 6, 8, 9]) await play(number, "naked-pair");
  hint(puzzle(11), "xy-wing");
  tickDrill(game, "pointing", 3, 5);
  await importRecord(file);
  assert.deepEqual(hints().slice(0, 4), [
    "xy-wing,swordfish",
    "claiming",
    "naked-pair,pointing",
    "naked-pair",
  ]);
  assert.ok(history().hinted.includes("x-wing"));
  assert.deepEqual(history().drills, { pointing: [1, 0, 0, 1, 0] });
  for (const isAnalysed of [false, true]) {
    if (isAnalysed) assert.ok(await page.recordTechniques(game));
    const stored = { ...localStorage };
    await importRecord(file);
    assert.deepEqual({ ...localStorage }, stored);
  }
});

test("what is damaged is passed over, in storage and in a file", async ({ site }) => {
  const { game, play, write, history, importRecord, recordTechniques, readTechniques } = await open(site);
  const solve = { id: "gentle/7", time: 5, hinted: ["<b>", 4] };
  const damaged = [
    "text",
    [null],
    { met: "pointing", hinted: [{}], latest: [null, { ...solve, time: "5" }], pointing: [2] },
    { met: ["constructor"], latest: [{ ...solve, puzzle: "no puzzle" }], pointing: Array(99).fill(1) },
  ];
  for (const value of damaged) {
    const entries = { techniques: value, drills: value, "finished:gentle/8": value };
    for (const [name, each] of Object.entries(entries)) write(game, name, each);
    await importRecord(fileOf(entries));
    await recordTechniques(game);
    const { met, hinted, drills } = history();
    assert.deepEqual([met, hinted, drills], [[], [], {}]);
  }
  await play(1, "pointing");
  assert.deepEqual(readTechniques(game).hinted, ["pointing"]);
});

test("a record that is forgotten during an analysis stays forgotten", async ({ site }) => {
  const { play, forgetRecord } = await open(site);
  const analysis = play(1, "pointing");
  forgetRecord();
  await analysis;
  assert.deepEqual({ ...localStorage }, {});
});

test("a player's own puzzle is recorded, however long its text", async ({ site }) => {
  const { game, storeTechniques, readTechniques } = await open(site, "variant");
  const puzzle = `variant:${".".repeat(81)}_pencil:${Array(2000).fill("11=123456789")}`;
  storeTechniques(game, { latest: [{ id: `/${puzzle}`, time: 1, hinted: ["rule-digits"], puzzle }] });
  assert.equal(readTechniques(game).latest[0].puzzle, puzzle);
});
