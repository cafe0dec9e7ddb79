// A record as a link, the reminder to keep a copy, and results by the week.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { NOON } from "../browser/support/puzzles.js";
import { test } from "./support/devices.js";
import { randomFrom } from "./support/random.js";

const DAY = 86_400_000;
const STORED = new URL("../browser/stored/", import.meta.url);
const dateOf = (daysAgo) => new Date(Date.parse(NOON) - daysAgo * DAY).toISOString().slice(0, 10);
const minuteOf = (time) => Math.floor(Date.parse(time) / 60_000);

async function open(site) {
  const page = await site("sudoku", "board/every-game", "progress/link", "record/reminder");
  page.addEveryGamesBoards();
  const random = randomFrom(27);
  /** Solves a daily on each of the last `days` days, at any hour, and takes hints in one of five. */
  function play(days, level = "gentle") {
    for (let ago = 0; ago < days; ago++) {
      const hints = random(5) ? 0 : 1 + random(4);
      const minute = minuteOf(dateOf(ago)) + 360 + random(960);
      const row = [180 + random(600), hints, random(3), +(hints > 0), 0, minute, 60];
      page.writeResult(page.game, `${level}/${dateOf(ago)}`, page.resultFrom(row));
    }
  }
  const link = () => page.linkWith(page.wholeRecord());
  const refusal = (text) =>
    page.recordIn(text).then(
      () => "accepted",
      (error) => (error instanceof page.Refused ? error.message : error),
    );
  return { ...page, play, link, refusal };
}

/** As `docs/saves.md` describes it. */
function linkOf(text) {
  const base64 = deflateSync(text).toString("base64").replaceAll("=", "");
  const code = base64.replaceAll("Z", "ZA").replaceAll("+", "ZB").replaceAll("/", "ZC");
  return `#record=1-${code.length}-${code}`;
}
const packed = (fields) => linkOf(JSON.stringify({ format: "gridpress-record", version: 1, ...fields }));

test("a link carries every result and every other entry that a file does", async ({ site }) => {
  const page = await open(site);
  page.play(70);
  page.write(page.game, "solved:gentle", { "/7": [61, 0, 0, 0, 0, 29e6, -480, 3e7] });
  page.write(page.game, "opened:gentle", 7);
  page.write(page.game, "unheard-of:é", { list: [1, null, "☃"] });
  page.write(page.game, "round:pointing", { outcomes: [] });
  const file = JSON.parse(await page.exported().text());
  assert.deepEqual(await page.recordIn(await page.link()), file);
  assert.deepEqual(
    Object.keys(file.games.sudoku).filter((name) => !name.startsWith("solved:")),
    ["opened:gentle", "unheard-of:é"],
  );
});

test("the results of fresh puzzles share their entries, and arrive by link and by file", async ({ site }) => {
  const page = await open(site);
  const ids = Array.from({ length: 200 }, (_, index) =>
    page.idOf({ level: "tough", text: `puzzle ${index ** 5}` }),
  );
  for (const [index, id] of ids.entries())
    page.writeResult(page.game, id, page.resultFrom([60 + index, 0, 0, 0, 0, 3e7 + index, 0]));
  assert.ok(page.names(page.game, "solved:").length <= 36);
  const [link, file] = [await page.link(), page.exported()];
  for (const bringBack of [
    async () => page.mergeRecord(await page.recordIn(link)),
    () => page.importRecord(file),
  ]) {
    page.forgetRecord();
    await bringBack();
    assert.deepEqual(
      ids.map((id) => page.readResult(page.game, id)?.seconds),
      ids.map((_, index) => 60 + index),
    );
  }
});

test("a solver's draft arrives by file and by link", async ({ site }) => {
  const page = await open(site);
  const blanks = Array(16).fill(0);
  const draft = { givens: blanks.with(3, 2), entries: blanks, cages: [], undo: [], redo: [] };
  page.write(page.game, "draft:4", draft);
  const [link, file] = [await page.link(), page.exported()];
  for (const bringBack of [
    async () => page.mergeRecord(await page.recordIn(link)),
    () => page.importRecord(file),
  ]) {
    page.forgetRecord();
    await bringBack();
    assert.deepEqual(page.read(page.game, "draft:4"), draft);
  }
});

for (const sample of readdirSync(STORED)) {
  test(`a link to ${sample} gives the same games, but for their history`, async ({ site }) => {
    const page = await open(site);
    const games = () =>
      page.site.games.map((game) => ({
        results: page.results(game).sort((a, b) => a.id.localeCompare(b.id)),
        unfinished: page.unfinished(game).map(({ id, save }) => {
          const tools = { ...save.tools, history: undefined };
          return { id, ...save, undo: save.undo.at(-1), redo: save.redo.at(-1), tools };
        }),
      }));
    await page.importRecord(new Blob([readFileSync(new URL(sample, STORED))]));
    const [before, stored, link] = [games(), { ...localStorage }, await page.link()];
    assert.equal(before.flatMap(({ unfinished }) => unfinished).length, 1);

    page.mergeRecord(await page.recordIn(link));
    assert.deepEqual({ ...localStorage }, stored, "one's own link changes nothing");
    page.useDevice();
    page.mergeRecord(await page.recordIn(link));
    assert.deepEqual(games(), before);
  });
}

test("a year of dailies fits a chat message, in letters and digits", async ({ site }) => {
  const page = await open(site);
  page.play(365);
  const { hash } = new URL(await page.link());
  assert.match(hash, /^#record=1-\d+-[\dA-Za-z]+$/);
  assert.ok(hash.length < 3500, `${hash.length}`);
});

test("a link survives the message around it, and mail's line breaks", async ({ site }) => {
  const page = await open(site);
  page.play(30);
  const link = await page.link();
  for (const text of [`Here (${link}).`, `${link}\nSent from my phone`, link.replace(/.{60}/g, "$&\r\n> ")])
    assert.deepEqual(await page.recordIn(text), page.wholeRecord());
});

test("a link that is cut anywhere, or has any symbol changed, is refused or reads the same", async ({
  site,
}) => {
  const page = await open(site);
  page.play(5);
  const { hash } = new URL(await page.link());
  for (let length = "#record".length; length < hash.length; length++)
    assert.equal(await page.refusal(hash.slice(0, length)), "progress.cut_short");
  for (let at = hash.lastIndexOf("-") + 1; at < hash.length; at++) {
    const changed = hash.slice(0, at) + (hash[at] === "x" ? "y" : "x") + hash.slice(at + 1);
    // A few bits are only padding.
    if ((await page.refusal(changed)) !== "progress.damaged")
      assert.deepEqual(await page.recordIn(changed), page.wholeRecord());
  }
});

test("what is no record, or is too large for one, is refused with its reason", async ({ site }) => {
  const page = await open(site);
  const columns = Array(7).fill(Array(200_000).fill(0));
  for (const [text, reason] of [
    ["", "progress.not_a_link"],
    ["sudoku/#level=gentle", "progress.not_a_link"],
    ["#record=2-3-abc", "record.newer_record"],
    [packed({ version: 2 }), "record.newer_record"],
    [linkOf("not JSON"), "progress.damaged"],
    [linkOf("null"), "progress.damaged"],
    [packed({ games: { sudoku: null }, columns: [] }), "progress.damaged"],
    [
      packed({ games: { sudoku: { "solved:gentle/": "1011" } }, columns: Array(7).fill([1]) }),
      "progress.damaged",
    ],
    [packed({ games: {}, columns }), "progress.too_large"],
    [linkOf(Buffer.alloc(50 << 20, " ")), "progress.too_large"],
  ])
    assert.equal(await page.refusal(text), reason, text.slice(0, 40));
});

test("the reminder waits for thirty results, and is quiet after a copy or a Not now", async ({ site }) => {
  const page = await open(site);
  const after = (days) => (page.setTime(Date.parse(NOON) + days * DAY), page.resultsToRemindOf());
  page.play(29);
  assert.equal(after(0), 0);
  page.play(30);
  assert.equal(after(0), 30);
  page.postponeReminder();
  assert.deepEqual([after(89), after(90)], [0, 30]);

  const file = page.exported();
  assert.equal(after(900), 0, "nothing has been solved since");
  page.play(40, "tough");
  assert.deepEqual([after(119), after(120)], [0, 40]);

  page.useDevice();
  await page.importRecord(file);
  assert.equal(after(120), 0, "what was imported has a copy");
});

test("times go by the week in which the game's clock saw them solved, and by the month after a year", async ({
  site,
}) => {
  const { periodsOf, dateOf: written, firstAndLast } = await site("sudoku", "progress/periods");
  const at = (time, seconds, zone = 0) => ({ minute: minuteOf(time), seconds, zone });
  const timed = [
    at("2027-03-07T23:30Z", 100),
    at("2027-03-07T23:30Z", 300, 60),
    at("2027-03-14T12:00Z", 200),
    at("2027-03-29T00:00Z", 50),
  ];
  const summary = (...others) => {
    const { unit, periods } = periodsOf([...timed, ...others], timed);
    return [unit, ...periods.map((each) => [written(each.start), each.solved, each.best, each.median])];
  };
  assert.deepEqual(summary(at("2027-03-09T12:00Z", 1), { minute: 1e300, zone: 0 }), [
    "week",
    ["2027-03-01", 1, 100, 100],
    ["2027-03-08", 3, 200, 250],
    ["2027-03-29", 1, 50, 50],
  ]);
  assert.deepEqual(summary(at("2026-01-31T12:00Z", 1)), [
    "month",
    ["2026-01-01", 1, undefined, undefined],
    ["2027-03-01", 4, 50, 150],
  ]);
  assert.equal(firstAndLast([5, 4, 3, 2, 1]), undefined);
  assert.deepEqual(firstAndLast([9, 7, 8, 100, 1, 3, 2]), { count: 3, first: 8, last: 2 });
});
