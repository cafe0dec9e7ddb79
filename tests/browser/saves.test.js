import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { host } from "./support/host.js";
import { DATE, NOON, daily, setUp } from "./support/player.js";

const { dist, player } = await setUp();
const gentle = daily("sudoku", "gentle", DATE);
const easy = daily("calcudoku", "easy", DATE);
const KEY = "labs.sudoku.v1:/games/daily/:";

async function importRecord(you, buffer) {
  await you.page.locator("[data-panel=transfer]").scrollIntoViewIfNeeded();
  await you.page.waitForFunction(() => document.querySelector("[type=file]").onchange);
  await you.page
    .locator("[type=file]")
    .setInputFiles({ name: "record.json", mimeType: "application/json", buffer });
}

test("a puzzle is solved by keyboard, with digits, notes, undo and time as they were after a reload", async (t) => {
  const you = await (await player(t, { time: NOON })).open("sudoku/");
  const type = async (cells) => {
    for (const cell of cells) {
      await you.press(
        "Control+Home",
        ...Array(Math.floor(cell / 9)).fill("ArrowDown"),
        ...Array(cell % 9).fill("ArrowRight"),
        gentle.solution[cell],
      );
    }
  };
  const empty = await you.emptyCells();
  await type(empty.slice(0, 22));
  await you.enter(empty.at(-1), "Shift+Digit2", "Shift+Digit7");
  await you.page.clock.runFor(90_000);
  await you.page.clock.pauseAt(new Date(Date.parse(NOON) + 3_600_000));
  const [labels, seconds] = [await you.labels(), await you.seconds()];
  await you.reload();
  assert.deepEqual(await you.labels(), labels);
  assert.ok(seconds >= 90);
  assert.equal(await you.seconds(), seconds);
  await you.press("Control+z");
  assert.equal((await you.notes())[empty.at(-1)], "2");
  await type(empty.slice(22));
  await you.says(/Solved in [\d:]+\./);
  await you.reload();
  await you.says("Solved");
});

test("the bare address opens the last game in progress, and each mode and level keeps its own", async (t) => {
  const you = await (await player(t, { time: NOON })).open("calcudoku/#level=normal");
  const follow = async (name, url) => {
    await you.page.getByRole("link", { name, exact: true }).click();
    await you.page.waitForURL(url);
    return you.labels();
  };
  await you.enter((await you.emptyCells())[0], 1);
  const dailyBoard = await you.labels();
  await follow("Practice", /normal&number=1$/);
  await you.enter((await you.emptyCells())[0], 2);
  const practiceBoard = await you.labels();
  assert.deepEqual(await follow("Daily", /normal&date/), dailyBoard);
  assert.deepEqual(await follow("Practice", /number=1$/), practiceBoard);
  await you.button("New game").click();
  await you.page.waitForURL(/normal&number=2$/);
  await follow("Easy", /easy&number=1$/);
  assert.deepEqual(await (await you.open("calcudoku/")).labels(), practiceBoard);
});

test("with every practice puzzle solved, New game starts the one played longest ago afresh", async (t) => {
  const you = await (await player(t, { time: NOON })).open("calcudoku/");
  await you.page.evaluate(async () => {
    const { writeResult } = await import(document.querySelector("[href$='storage.js']").href);
    for (let number = 1; number <= 250; number++) {
      const result = {
        seconds: 9,
        hints: 0,
        checks: 0,
        assisted: 0,
        late: 0,
        zone: 0,
        minute: number === 137 ? 5 : 1000 + number,
      };
      writeResult({ id: "calcudoku" }, `easy/${number}`, result);
    }
  });
  await you.button("New game").click();
  await you.page.waitForURL(/easy&number=137$/);
  assert.ok((await you.emptyCells()).length > 10);
});

test("two tabs lose nothing, on the same puzzle or on different ones", async (t) => {
  const one = await (await player(t, { time: NOON })).open("sudoku/");
  const [two, other] = [await one.tab("sudoku/"), await one.tab("sudoku/#level=tough")];
  const empty = (await one.emptyCells()).slice(0, 6);
  for (const [index, cell] of empty.entries()) {
    await [one, two][index % 2].enter(cell, gentle.solution[cell]);
    await [two, one][index % 2].cells.nth(cell).filter({ hasText: gentle.solution[cell] }).waitFor();
    await other.enter((await other.emptyCells())[index], "Shift+Digit1");
  }
  const otherBoard = await other.labels();
  await one.page.close({ runBeforeUnload: true });
  await Promise.all([two.reload(), other.reload()]);
  assert.deepEqual(await other.labels(), otherBoard);
  await two.open("sudoku/#level=gentle");
  assert.equal(
    await two.digits(),
    [...gentle.puzzle].map((given, cell) => (empty.includes(cell) ? gentle.solution[cell] : given)).join(""),
  );
});

for (const [name, script] of [
  ["blocked", () => Object.defineProperty(window, "localStorage", { get: () => JSON.parse("denied") })],
  [
    "full",
    () => {
      if (location.protocol !== "http:") return;
      for (let size = 1 << 22; size >= 1; size >>= 1) {
        try {
          localStorage.setItem(`${size}`, "x".repeat(size));
        } catch {
          // Then a smaller piece is tried.
        }
      }
    },
  ],
]) {
  test(`with storage ${name}, play goes on and the page says so`, async (t) => {
    const you = await (await player(t, { time: NOON, script })).open("calcudoku/");
    await you.fill(easy.solution, 3);
    await you.says("not saving your game");
    await you.press("Control+z");
    assert.equal((await you.emptyCells()).length, 4);
    await you.fill(easy.solution);
    await you.says("Solved");
  });
}

test("a corrupt entry costs only itself, and a newer version's data is left alone", async (t) => {
  const you = await (await player(t, { time: NOON })).open("sudoku/#level=tough");
  await you.enter((await you.emptyCells())[0], 4);
  const [board, good] = [await you.labels(), JSON.parse((await you.stored())[`${KEY}game:tough/${DATE}`])];
  const spoilt = [
    { digits: [1] },
    { undo: [[[99, 1, 0]]] },
    { notes: null },
    { puzzle: "9:a,b" },
    { ms: "soon" },
  ].map((change) => JSON.stringify({ ...good, ...change }));
  for (const junk of ["{", "null", "7", '"text"', "[[]]", ...spoilt]) {
    await you.visit("stored/");
    await you.page.evaluate(
      ([key, date, junk]) => {
        for (const name of [`game:gentle/${date}`, "solved:gentle/2027-03-", "settings", "game:nonsense"])
          localStorage.setItem(key + name, junk);
        localStorage.setItem("labs.sudoku.v2:record", "from the future");
      },
      [KEY, DATE, junk],
    );
    assert.deepEqual(await (await you.open("sudoku/")).labels(), board, junk);
    assert.equal(await (await you.open("sudoku/#level=gentle")).digits(), gentle.puzzle, junk);
  }
  await you.finishByHints();
  assert.equal((await you.stored())["labs.sudoku.v2:record"], "from the future");
});

test("two sites on one origin keep separate records, and Forget deletes only its own after asking", async (t) => {
  const server = await host({ "/a/": dist, "/b/": dist });
  t.after(server.stop);
  const you = await player(t, { time: NOON, url: server.origin });
  await (await you.open("/a/calcudoku/")).fill(easy.solution, 1);
  const ofFirst = Object.keys(await you.stored());
  await (await you.open("/b/sudoku/")).fill(gentle.solution, 40);
  await (await you.open("/b/calcudoku/")).fill(easy.solution);
  await you.button("Forget my record").scrollIntoViewIfNeeded();
  await you.page.waitForFunction(() => document.querySelector("[data-part=forget]").onclick);
  for (const [answer, keysLeft] of [
    ["dismiss", 3],
    ["accept", 1],
  ]) {
    you.page.once("dialog", (dialog) => dialog[answer]());
    await you.button("Forget my record").click();
    assert.equal(Object.keys(await you.stored()).length, keysLeft);
  }
  assert.deepEqual(Object.keys(await you.stored()), ofFirst);
  assert.ok((await you.emptyCells()).length > 10);
});

test("an exported record merges into another browser's, and a wrong file changes nothing", async (t) => {
  const home = await (await player(t, { time: NOON })).open("calcudoku/");
  await home.fill(easy.solution);
  await (await home.open("sudoku/")).fill(gentle.solution, 20);
  await home.button("Export my record").scrollIntoViewIfNeeded();
  await home.page.waitForFunction(() => document.querySelector("[data-part=export]").onclick);
  const [download] = await Promise.all([
    home.page.waitForEvent("download"),
    home.button("Export my record").click(),
  ]);

  const away = await (await player(t, { time: NOON })).open("calcudoku/#level=easy&number=3");
  await away.finishByHints();
  const before = await away.stored();
  for (const [text, message] of [
    ["puzzles", /not a record/],
    ['{"format":"gridpress-record","version":2}', /newer version/],
  ]) {
    await importRecord(away, Buffer.from(text));
    await away.page.getByText(message).waitFor();
    assert.deepEqual(await away.stored(), before);
  }
  await importRecord(away, readFileSync(await download.path()));
  await away.page.locator("[data-part=record-easy]", { hasText: /Solved 2 Best 0:\d\d/ }).waitFor();
  assert.equal(await (await away.open("sudoku/")).digits(), await home.digits());
});

test("a record in format 1 opens whole", async (t) => {
  const you = await (await player(t, { time: NOON })).open("calcudoku/#level=easy&number=7");
  await importRecord(you, readFileSync(new URL("record-v1.json", import.meta.url)));
  await you.page.locator("[data-part=record-easy]", { hasText: "Solved 4 Best 1:00 Median 1:30" }).waitFor();
  assert.equal(await you.page.getByText(/Current streak/).innerText(), "Current streak: 2. Longest: 2.");
  await you.open("calcudoku/");
  assert.deepEqual((await you.labels()).slice(0, 2), [
    "Row 1, column 1, 4, 4× cage",
    "Row 1, column 2, empty, notes 1 3, 4× cage",
  ]);
  assert.ok((await you.seconds()) >= 83);
  await you.press("Control+y", "Control+z", "Control+z", "Control+z");
  assert.equal(await you.digits(), ".".repeat(16));
});

test("five years of all eight dailies take under a tenth of the usual quota", async (t) => {
  const you = await (await player(t, { time: NOON })).open("sudoku/");
  const characters = await you.page.evaluate(async () => {
    const load = (name) => import(document.querySelector(`[href$='/${name}.js']`).href);
    const [{ writeResult }, { site }, { addDays }] = await Promise.all(["storage", "page", "days"].map(load));
    const result = {
      seconds: 1234,
      hints: 2,
      checks: 3,
      assisted: 1,
      late: 0,
      minute: 30_000_000,
      zone: -480,
    };
    for (let day = 0; day < 5 * 365; day++) {
      for (const game of site.games)
        for (const { id } of game.levels) writeResult(game, `${id}/${addDays("2022-03-12", day)}`, result);
    }
    return Object.entries(localStorage).flat().join("").length;
  });
  assert.ok(characters < (5 << 20) / 10, `${characters} characters`);
  await you.visit("");
  assert.equal(
    await you.page.locator("[data-part=sudoku-streak]:not(:empty)").innerText(),
    "Daily streak: 1825.",
  );
});

test("the picker shows what is solved or begun, and a shared result gives nothing away", async (t) => {
  const you = await player(t, { time: NOON, permissions: ["clipboard-read", "clipboard-write"] });
  await you.open("sudoku/#level=gentle&number=9");
  await you.enter((await you.emptyCells())[0], 1);
  await (await you.open("sudoku/#level=gentle")).fill(gentle.solution);
  await you.button("Share").click();
  await you.says("Copied");
  const copied = await you.page.evaluate(() => navigator.clipboard.readText());
  assert.match(
    copied,
    /^Sudoku · Gentle · Mar 10: solved in \d:\d\d with no help\.\nhttp\S+\/sudoku\/#level=gentle&date=2027-03-10$/,
  );
  await you.page.getByRole("button", { name: /Pick a puzzle/ }).click();
  await you.page.getByRole("link", { name: "No. 9, begun" }).waitFor();
  await you.page.getByRole("link", { name: /^No\. \d+, solved$/ }).click();
  await you.page.getByRole("button", { name: /^No\. \d+/ }).waitFor();
  assert.equal(await you.digits(), gentle.puzzle);
});
