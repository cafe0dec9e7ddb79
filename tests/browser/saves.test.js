import { readFileSync } from "node:fs";
import { expect, test } from "./support/fixtures.js";
import { dist } from "./support/product.js";
import { DATE, NOON, daily, numbered } from "./support/puzzles.js";
import { importRecord } from "./support/record.js";
import { modulesIn } from "./support/source.js";

const [gentle, easy] = [daily("sudoku", "gentle"), daily("calcudoku", "easy")];
const KEY = "labs.sudoku.v1:/games/daily/:";

test("a puzzle is solved by keyboard, with digits, notes, undo and time as they were after a reload", async ({
  you,
}) => {
  await you.resume(gentle, { leaving: 6 });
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
  await type(empty.slice(0, 3));
  await you.enter(empty.at(-1), "Shift+Digit2", "Shift+Digit7");
  await you.hasNotes({ [empty.at(-1)]: "27" });
  await you.page.clock.runFor(90_000);
  await you.page.clock.pauseAt(new Date(Date.parse(NOON) + 3_600_000));
  const [labels, seconds] = [await you.labels(), await you.seconds()];
  await you.reload();
  await you.hasLabels(labels);
  expect(seconds).toBeGreaterThanOrEqual(90);
  await expect.poll(you.seconds).toBe(seconds);
  await you.press("Control+z");
  await you.hasNotes({ [empty.at(-1)]: "2" });
  await type(empty.slice(3));
  await you.says(/Solved in [\d:]+\./);
  await you.reload();
  await you.says("Solved");
});

test("the bare address opens the last game in progress, and each mode and level keeps its own", async ({
  you,
}) => {
  await you.open("calcudoku/#level=normal");
  const follow = async (name, url) => {
    await you.pick(name);
    await expect(you.page).toHaveURL(url);
  };
  const begin = async (digit) => {
    const [cell] = await you.emptyCells();
    await you.enter(cell, digit);
    await expect.poll(you.emptyCells).not.toContain(cell);
    return you.labels();
  };
  const dailyBoard = await begin(1);
  await follow("Practice", /normal&number=1$/);
  const practiceBoard = await begin(2);
  await follow("Daily", /normal&date/);
  await you.hasLabels(dailyBoard);
  await follow("Practice", /number=1$/);
  await you.hasLabels(practiceBoard);
  await follow("Easy", /easy&number=1$/);
  await (await you.open("calcudoku/")).hasLabels(practiceBoard);
});

test("with no generator and every practice puzzle solved, New game replays the oldest", async ({
  you,
  server,
}) => {
  server.missing = (path) => path.endsWith("upper.wasm");
  await you.open("calcudoku/");
  const modules = await modulesIn(you.page, "record/storage");
  await modules.evaluate(({ writeResult }) => {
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
  await you.pick("New game");
  await expect(you.page).toHaveURL(/easy&number=137$/);
  await you.says("no other unsolved grid");
  await expect.poll(async () => (await you.emptyCells()).length).toBeGreaterThan(10);
});

test("two tabs lose nothing, on the same puzzle or on different ones", async ({ you: one }) => {
  await one.open("sudoku/");
  const [two, other] = [await one.tab("sudoku/"), await one.tab("sudoku/#level=tough")];
  const empty = (await one.emptyCells()).slice(0, 6);
  for (const [index, cell] of empty.entries()) {
    await [one, two][index % 2].enter(cell, gentle.solution[cell]);
    await expect([two, one][index % 2].cells.nth(cell)).toContainText(gentle.solution[cell]);
    await other.enter((await other.emptyCells())[index], "Shift+Digit1");
  }
  await expect.poll(async () => (await other.notes()).join("")).toBe("111111");
  const otherBoard = await other.labels();
  await one.page.close({ runBeforeUnload: true });
  await Promise.all([two.reload(), other.reload()]);
  await other.hasLabels(otherBoard);
  await two.open("sudoku/#level=gentle");
  await two.hasDigits(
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
  test(`with storage ${name}, play goes on and the page says so`, async ({ player }) => {
    const you = await (await player({ script })).open("calcudoku/");
    await you.fill(easy.solution, 3);
    await you.says("not saving your game");
    await you.press("Control+z");
    await expect.poll(you.emptyCells).toHaveLength(4);
    await you.fill(easy.solution);
    await you.says("Solved");
  });
}

test("a corrupt entry costs only itself, and a newer version's data is left alone @slow", async ({ you }) => {
  await you.open("sudoku/#level=tough");
  await you.enter((await you.emptyCells())[0], 4);
  await expect.poll(you.stored).toHaveProperty([`${KEY}game:tough/${DATE}`]);
  const [board, good] = [await you.labels(), JSON.parse((await you.stored())[`${KEY}game:tough/${DATE}`])];
  const spoilt = [
    { digits: [1] },
    { undo: [[[99, 1, 0]]] },
    { notes: null },
    { puzzle: "9:a,b" },
    { ms: "soon" },
  ].map((change) => JSON.stringify({ ...good, ...change }));
  for (const junk of ["{", "null", "7", '"text"', "[[]]", ...spoilt]) {
    await you.visit("icon.svg");
    await you.page.evaluate(
      ([key, date, junk]) => {
        for (const name of [`game:gentle/${date}`, "solved:gentle/2027-03-", "settings", "game:nonsense"])
          localStorage.setItem(key + name, junk);
        localStorage.setItem("labs.sudoku.v2:record", "from the future");
      },
      [KEY, DATE, junk],
    );
    await you.open("sudoku/");
    await expect.poll(you.labels, junk).toEqual(board);
    await you.open("sudoku/#level=gentle");
    await expect.poll(you.digits, junk).toBe(gentle.puzzle);
  }
  await (await you.resume(gentle)).finishByHints();
  await expect.poll(you.stored).toMatchObject({ "labs.sudoku.v2:record": "from the future" });
});

test("two sites on one origin keep separate records, and Forget deletes only its own after asking", async ({
  serve,
  player,
}) => {
  const { origin } = await serve({ "/a/": dist(), "/b/": dist() });
  const you = await player({ url: `${origin}/a/` });
  const keys = async () => Object.keys(await you.stored());
  await (await you.resume(easy, { leaving: 2 })).fill(easy.solution, 1);
  const ofFirst = await keys();
  you.url = `${origin}/b/`;
  await (await you.resume(gentle, { leaving: 2 })).fill(gentle.solution, 1);
  await (await you.resume(easy)).fill(easy.solution);
  await you.says("Solved");
  await you.button("Forget my record").scrollIntoViewIfNeeded();
  for (const [answer, keysLeft] of [
    ["dismiss", 4],
    ["accept", 1],
  ]) {
    you.page.once("dialog", (dialog) => dialog[answer]());
    await you.button("Forget my record").click();
    await expect.poll(keys).toHaveLength(keysLeft);
  }
  await expect.poll(keys).toEqual(ofFirst);
  await expect.poll(async () => (await you.emptyCells()).length).toBeGreaterThan(10);
});

test("an exported record merges into another browser's, and a wrong file changes nothing", async ({
  you: home,
  player,
}) => {
  await (await home.resume(easy)).fill(easy.solution);
  await home.says("Solved");
  await (await home.resume(gentle, { leaving: 21 })).fill(gentle.solution, 20);
  await home.button("Export my record").scrollIntoViewIfNeeded();
  const [download] = await Promise.all([
    home.page.waitForEvent("download"),
    home.button("Export my record").click(),
  ]);

  const away = await (await player()).resume(numbered("calcudoku", "easy", 3));
  await away.finishByHints();
  // The finish stores the puzzle's techniques a moment later.
  await expect.poll(async () => Object.values(await away.stored()).join()).toContain('"needed"');
  const before = await away.stored();
  for (const [text, message] of [
    ["puzzles", /not a record/],
    ['{"format":"gridpress-record","version":2}', /newer version/],
  ]) {
    await importRecord(away, Buffer.from(text));
    await expect(away.page.getByText(message)).toBeVisible();
    await expect.poll(away.stored).toEqual(before);
  }
  await importRecord(away, readFileSync(await download.path()));
  await expect(away.part("record-easy")).toContainText(/Solved 2 Best 0:\d\d/);
  await (await away.open("sudoku/")).hasDigits(await home.digits());
});

test("the browser is asked to keep its storage once there is a record, and not before", async ({
  player,
}) => {
  const persist = async () => (window.timesAsked = (window.timesAsked ?? 0) + 1);
  const script = `Object.assign(navigator.storage ?? {}, { persist: ${persist} })`;
  const you = await (await player({ script })).resume(easy, { leaving: 2 });
  const timesAsked = () => you.page.evaluate(() => window.timesAsked ?? 0);
  await you.fill(easy.solution, 1);
  await expect.poll(you.emptyCells).toHaveLength(1);
  expect(await timesAsked()).toBe(0);
  await you.fill(easy.solution);
  await expect.poll(timesAsked).toBe(1);
});

test("five years of every daily take under an eightieth of the usual quota for each level", async ({
  you,
}) => {
  await you.open("sudoku/");
  const modules = await modulesIn(
    you.page,
    "record/storage",
    "record/techniques",
    "record/drills",
    "game/days",
  );
  const perLevel = await modules.evaluate(({ site, writeResult, addDays }) => {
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
    return (
      Object.entries(localStorage).flat().join("").length / site.games.flatMap((game) => game.levels).length
    );
  });
  expect(perLevel).toBeLessThan((5 << 20) / 80);
  // Far worse than any player's: every puzzle needs every technique, and takes a hint for each.
  const withTechniques = await modules.evaluate(({ site, storeTechniques, tickDrill, addDays }) => {
    for (const game of site.games) {
      const all = game.rungs.map(([id]) => id);
      for (const { id } of game.levels) {
        const latest = Array.from({ length: 5 * 365 }, (_, day) => ({
          id: `${id}/${addDays("2022-03-12", day)}`,
          time: Date.parse(addDays("2022-03-12", day)),
          hinted: all,
          needed: all,
        }));
        storeTechniques(game, { latest });
      }
      for (const rung of all) tickDrill(game, rung, 0, 5);
    }
    return (
      Object.entries(localStorage).flat().join("").length / site.games.flatMap((game) => game.levels).length
    );
  });
  expect(withTechniques).toBeLessThan((5 << 20) / 70);
  await you.visit("");
  await expect(you.part("sudoku-streak")).toHaveText("Daily streak: 1825.");
});

test("five years of ten fresh puzzles a day fit beside those of every daily", async ({ you }) => {
  await you.open("calcudoku/");
  const modules = await modulesIn(you.page, "record/storage", "record/ids", "game/days");
  const characters = await modules.evaluate(({ site, game, writeResult, addDays, idOf }) => {
    const result = { seconds: 1234, hints: 2, checks: 3, assisted: 1, late: 0, minute: 3e7, zone: -480 };
    for (let day = 0; day < 5 * 365; day++) {
      for (const each of site.games)
        for (const { id } of each.levels) writeResult(each, `${id}/${addDays("2022-03-12", day)}`, result);
      for (let count = 0; count < 10; count++)
        writeResult(game, idOf({ level: "expert", text: crypto.randomUUID() }), result);
    }
    return Object.entries(localStorage).flat().join("").length;
  });
  expect(characters).toBeLessThan(0.4 * (5 << 20));
  await you.open("calcudoku/");
  await you.part("record-expert").scrollIntoViewIfNeeded();
  await expect(you.part("record-expert")).toContainText(`Solved ${5 * 365 * 11}`);
});

test("the picker shows what is solved or begun, and a shared result gives nothing away", async ({
  player,
}) => {
  const you = await player({ permissions: ["clipboard-read", "clipboard-write"] });
  await you.open("sudoku/#level=gentle&number=9");
  await you.enter((await you.emptyCells())[0], 1);
  await (await you.resume(gentle)).fill(gentle.solution);
  await you.button("Share").click();
  await you.says("Copied");
  await expect
    .poll(you.clipboard)
    .toMatch(
      /^Daily Puzzles\nSudoku · Gentle · Mar 10: solved in \d:\d\d with no help\.\nhttp\S+\/sudoku\/#level=gentle&date=2027-03-10&beat=\d+$/,
    );
  await (await you.openPicker()).getByText("Gentle: by number").click();
  await expect(you.link("No. 9, begun")).toBeVisible();
  await you.page.getByRole("link", { name: /^No\. \d+, solved$/ }).click();
  await expect(you.part("name")).toHaveText(/^Sudoku · No\. \d+$/);
  await you.hasDigits(gentle.puzzle);
});
