// Streaks and best times, and what an import does to them and to unfinished games.

import assert from "node:assert/strict";
import { gridpress } from "../browser/support/product.js";
import { DATE, NOON, bank } from "../browser/support/puzzles.js";
import { test } from "./support/devices.js";
import { randomFrom } from "./support/random.js";

const [TEXT, OTHER_TEXT] = ["..41..2..1..23..", ".1....3..2....4."];
const SOLUTION = "3241142341322314";
const [HOUR, DAY] = [3_600_000, 86_400_000];
const dateOf = (days) => new Date(Date.parse(NOON) + days * DAY).toISOString().slice(0, 10);

/** Every puzzle here is one small grid, since a save has its own copy. */
async function open(site) {
  const page = await site("sudoku", "hints/fill-candidates", "record/techniques", "record/upkeep");
  const { game, Session } = page;
  const at = (days) => page.setTime(Date.parse(NOON) + days * DAY);
  const daily = (days, text = TEXT) => new Session({ level: "gentle", date: dateOf(days) }, text);
  const enter = (session, cell, digit) => session.move({ type: "digit", cell, digit, tidy: true });
  const look = (session, ms = 6000) => session.update((save) => ({ ms: save.ms + ms }));
  function solve(session, seconds = 60, assisted = false) {
    const stored = { ...session.save, ms: seconds * 1000, assisted };
    page.writeSave(game, session.id, { ...stored, undo: [[[0, 0, 0]]] });
    [...SOLUTION].forEach((digit, cell) => enter(session, cell, +digit));
    assert.ok(session.result);
  }
  function solveOnTheirDays(...days) {
    for (const day of days) {
      at(day);
      solve(daily(day));
    }
  }
  /** Goes to a new browser, and returns the record of the one that was left. */
  function changeDevice() {
    const file = page.exported();
    page.useDevice();
    return file;
  }
  const streak = () => page.streaks(game).current;
  const record = () => page.levelRecord(game, "gentle");
  return { ...page, at, daily, enter, look, solve, solveOnTheirDays, changeDevice, streak, record };
}

test("the streak runs through a daily that can still be finished, and then ends there", async ({ site }) => {
  const { at, daily, look, solveOnTheirDays, streak } = await open(site);
  solveOnTheirDays(-4, -3, -2);
  at(-1);
  look(daily(-1));
  solveOnTheirDays(0);
  assert.equal(streak(), 4);
  at(1);
  assert.equal(streak(), 1);
});

test("a grid gives one time, whether it is met first by number or as a daily", async ({ site }) => {
  const { Session, at, daily, solve, record, useDevice } = await open(site);
  const schedule = gridpress(["bank", "schedule", "--from", DATE, "--days", "1", "--json"]);
  const number = 1 + bank("sudoku", "gentle").findIndex((text) => schedule.includes(text));
  const byNumber = () => new Session({ level: "gentle", number }, TEXT);
  for (const [first, second] of [
    [byNumber, () => daily(0)],
    [() => daily(0), byNumber],
  ]) {
    useDevice();
    at(0);
    solve(first(), 300);
    at(0.1);
    solve(second(), 40);
    at(0.2);
    const again = first();
    again.replay();
    solve(again, 20);
    const { solved, best, median } = await record();
    assert.deepEqual([solved, best, median], [2, 300, 300]);
  }
  useDevice();
  for (const day of [0, 250]) {
    at(day);
    solve(daily(day), 300 - day);
  }
  assert.equal((await record()).best, 50, "a daily that has come round again is timed");
});

test("an import brings a replay in progress, and the opened daily that a streak rests on", async ({
  site,
}) => {
  const { at, daily, enter, look, solveOnTheirDays, changeDevice, streak, importRecord } = await open(site);
  solveOnTheirDays(-4, -3, -2);
  daily(-2).replay();
  enter(daily(-2), 0, 3);
  at(-1);
  look(daily(-1));
  at(0);
  assert.equal(
    await importRecord(changeDevice()),
    "Merged the record. New or better results: 3. Unfinished games added or updated: 1.",
  );
  assert.deepEqual([streak(), daily(-2).result, daily(-2).digits[0]], [3, undefined, 3]);
});

test("of two games the one with more work shows, and Undo gives the other back", async ({ site }) => {
  const { daily, enter, changeDevice, importRecord, exported, withCandidates } = await open(site);
  daily(0).move(withCandidates(daily(0).puzzle));
  const [{ notes }, withNotes] = [daily(0).save, changeDevice()];
  enter(daily(0), 0, 3);
  assert.match(await importRecord(withNotes), /played in both places: 1\./);
  assert.deepEqual(daily(0).save.notes, notes);
  const merged = await exported().text();
  await importRecord(withNotes);
  assert.equal(await exported().text(), merged, "a second import changes nothing");
  daily(0).move({ type: "undo" });
  assert.equal(daily(0).digits[0], 3);
});

test("a best time and a day of the streak both survive, when they come from two results", async ({
  site,
}) => {
  const { at, daily, solve, changeDevice, importRecord, streak, record } = await open(site);
  at(-1);
  solve(daily(-1), 500, true);
  const onTime = changeDevice();
  at(0);
  solve(daily(-1), 70);
  await importRecord(onTime);
  assert.deepEqual([streak(), (await record()).best], [1, 70]);
});

test("a game that was finished elsewhere shows as solved, and a replay can undo back to it", async ({
  site,
}) => {
  const { at, daily, enter, solve, changeDevice, importRecord } = await open(site);
  at(0.1);
  solve(daily(0));
  const finished = changeDevice();
  at(0);
  enter(daily(0), 0, 4);
  at(0.2);
  assert.match(await importRecord(finished), /since solved: 1\./);
  assert.ok(daily(0).result);
  daily(0).replay();
  assert.equal(daily(0).digits[0], 0);
  daily(0).move({ type: "undo" });
  assert.equal(daily(0).digits[0], 4);
});

test("a game of another puzzle under the same name is kept as the player's own", async ({ site }) => {
  const { daily, enter, changeDevice, importRecord, unfinished, game } = await open(site);
  enter(daily(0, OTHER_TEXT), 0, 3);
  const file = changeDevice();
  enter(daily(0), 0, 3);
  assert.match(await importRecord(file), /as your own puzzles/);
  const kept = unfinished(game).map(({ id, save }) => [id, save.puzzle]);
  assert.deepEqual(kept.sort(), [
    [`/${OTHER_TEXT}`, OTHER_TEXT],
    [`gentle/${DATE}`, TEXT],
  ]);
});

test("an import says when it has left a game out, or storage is full", async ({ site }) => {
  const { daily, enter, changeDevice, importRecord } = await open(site);
  const games = { chess: { "opened:easy": 1 } };
  const foreign = new Blob([JSON.stringify({ format: "gridpress-record", version: 1, games })]);
  assert.match(await importRecord(foreign), /a game that this site lacks/);
  enter(daily(0), 0, 3);
  const file = changeDevice();
  Object.defineProperty(localStorage, "setItem", { value: () => assert.fail("full") });
  for (const attempt of ["first", "second"])
    assert.match(await importRecord(file), /could not store all/, attempt);
});

/** A few days of untidy play, which ends at noon on `DATE`. */
function playAtRandom(page, random) {
  for (let time = -5 * DAY; time < 0; time += (1 + random(12)) * HOUR) {
    page.setTime(Date.parse(NOON) + time);
    const day = Math.round(time / DAY) - (random(4) ? 0 : 1);
    const session = page.daily(day);
    if (session.result && random(3)) continue;
    if (session.result) session.replay();
    const deeds = [
      () => page.look(session),
      () => page.solve(session, 30 + random(300), !random(3)),
      () => page.enter(session, random(16), 1 + random(4)),
      () => session.move({ type: "note", cells: [random(16)], digit: 1 + random(4) }),
      () => session.move(page.withCandidates(session.puzzle)),
      () => page.rememberOpened({ level: "gentle", number: 1 + random(9) }),
    ];
    deeds[random(deeds.length)]();
    // As the finish does.
    page.storeTechniques(page.game);
  }
  page.at(0);
}

const positionOf = ({ digits, notes, removed }) => `${digits} ${notes} ${removed}`;

/** Every position that Undo reaches in a puzzle's game, and then in a replay of it. */
function positionsWithin({ game, readSave, write }, session) {
  const found = new Set();
  function undoAll() {
    found.add(positionOf(session.save));
    while (session.save.undo.length) {
      session.move({ type: "undo" });
      found.add(positionOf(session.save));
    }
  }
  if (readSave(game, session.id)) undoAll();
  write(game, `game:${session.id}`);
  session.replay();
  undoAll();
  return found;
}

test("export and then import moves a record whole, and into another record loses nothing", async ({
  site,
}) => {
  const page = await open(site);
  const { game, importRecord } = page;
  // Each browser has its own note of when a copy was made.
  const entries = () =>
    Object.entries(localStorage).flatMap(([key, text]) =>
      key.endsWith(":copied") ? [] : [[key, JSON.parse(text)]],
    );
  const summary = async () => ({
    ...page.streaks(game),
    best: (await page.record()).best ?? Infinity,
    solved: page.results(game).map(({ id }) => id),
    games: page.unfinished(game),
  });
  let gamesMet = 0;
  for (let seed = 1; seed <= 100; seed++) {
    const [random, sides] = [randomFrom(seed), []];
    for (let count = 0; count < 2; count++) {
      page.useDevice();
      playAtRandom(page, random);
      const [before, stored] = [await summary(), Object.fromEntries(entries())];
      const file = page.changeDevice();
      await importRecord(file);
      assert.deepEqual(Object.fromEntries(entries()), stored, `seed ${seed}`);
      sides.push({ file, before });
    }

    await importRecord(sides[0].file);
    const [after, merged] = [await summary(), entries()];
    for (const { file } of sides) await importRecord(file);
    assert.deepEqual(entries(), merged, `seed ${seed}: importing again changes nothing`);
    const reachable = {};
    for (const { before } of sides) {
      const isKept =
        after.current >= before.current && after.longest >= before.longest && after.best <= before.best;
      assert.ok(isKept && before.solved.every((id) => after.solved.includes(id)), `seed ${seed}`);
      for (const { id, choice, save } of before.games) {
        reachable[id] ??= positionsWithin(page, new page.Session(choice, TEXT));
        assert.ok(reachable[id].has(positionOf(save)), `seed ${seed}: ${id}`);
        gamesMet++;
      }
    }
  }
  assert.ok(gamesMet > 300, `${gamesMet}`);
});

test("a game that fifty later ones have overtaken keeps its board, in far less room", async ({ site }) => {
  const page = await open(site);
  for (let day = 0; day <= 50; day++) {
    page.at(day);
    const session = page.daily(day);
    for (const cell of [0, 1]) page.enter(session, cell, +SOLUTION[cell]);
  }
  const ids = [0, 1].map((day) => `gentle/${dateOf(day)}`);
  const [before] = ids.map((id) => page.readSave(page.game, id));
  page.trimOldGames();
  const [oldest, next] = ids.map((id) => JSON.stringify(page.read(page.game, `game:${id}`)).length);
  assert.ok(oldest < 0.6 * next, `${oldest} against ${next}`);
  assert.deepEqual(page.readSave(page.game, ids[0]), { ...before, undo: before.undo.slice(-1) });
});
