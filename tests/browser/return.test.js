// Getting back to a game: from home, from the address, on another day, and from another window.

import { expect, test } from "./support/fixtures.js";
import { gridpress } from "./support/product.js";
import { NOON, bank, daily, numbered, own } from "./support/puzzles.js";

const [gentle, easy] = [daily("sudoku", "gentle"), daily("calcudoku", "easy")];
const DAY = 86_400_000;
const daysAgo = (days) => Date.parse(NOON) - days * DAY;
const result = (seconds) => [seconds, 0, 0, 0, 0, Math.floor(daysAgo(1) / 60_000), 0];
const MINE = own(
  gridpress(["generate", "sudoku", "--grade", "1", "--count", "1", "--seed", "900000"]).trim(),
);
const isAt = (you, path) => expect(you.page).toHaveURL(you.url + path);

async function importRecord(you, games) {
  await you.page.locator("[data-panel=transfer]").scrollIntoViewIfNeeded();
  await you.page.waitForFunction(() => document.querySelector("[type=file]").onchange);
  const buffer = Buffer.from(JSON.stringify({ format: "gridpress-record", version: 1, games }));
  await you.part("file").setInputFiles({ name: "record.json", mimeType: "application/json", buffer });
  await expect(you.part("transferred")).toContainText("Merged");
}

test("home lists every unfinished game, and draws today's grids with their progress", async ({ you }) => {
  const left = [
    daily("sudoku", "tough", "2027-03-09"),
    numbered("calcudoku", "hard", 7),
    MINE,
    numbered("sudoku", "gentle", 2),
  ];
  for (const [index, puzzle] of left.entries())
    await you.seed(puzzle, { leaving: 4, played: daysAgo(index) });
  await you.seed(gentle, { leaving: 10, played: daysAgo(0) + 1 });
  await you.visit("");
  await expect(you.page.locator(".games:not(.unfinished) .miniature svg")).toHaveCount(20);
  await expect(you.part("sudoku-grid-gentle").locator("circle")).toHaveCount(71);
  await you.page.getByText("Earlier games: 1").click();
  await expect(you.part("unfinished").locator("b")).toHaveText([
    "Sudoku · Tough · Mar 9",
    "Calcudoku · Hard · No. 7",
    "Sudoku · Your puzzle",
    "Sudoku · Gentle · No. 2",
  ]);
  await you.page.getByRole("link", { name: /Your\spuzzle/ }).click();
  await expect.poll(you.emptyCells).toHaveLength(4);
});

test("givens are typed straight through, survive a reload and a Clear, and can be edited after play", async ({
  you,
}) => {
  await you.open("your-puzzle/");
  await you.enter(0, ...MINE.puzzle.slice(0, 40).replaceAll(".", "0"));
  await you.reload();
  await you.enter(40, 9, "Backspace", ...MINE.puzzle.slice(40));
  await you.hasDigits(MINE.puzzle);
  await you.button("Clear the grid").click();
  await you.hasDigits(".".repeat(81));
  await you.button("Undo").click();
  await you.hasDigits(MINE.puzzle);
  await you.button("Check this puzzle").first().click();
  await you.link("Play it").click();
  await you.part("level").waitFor();

  await you.open(`sudoku/#puzzle=${gentle.puzzle}`);
  await you.choose("Edit the givens");
  await you.button("Undo").and(you.page.locator(".typing *")).waitFor();
  await you.hasDigits(gentle.puzzle);
  await you.button("Undo").click();
  await you.hasDigits(MINE.puzzle);
});

for (const [what, recordFrom, check] of [
  [
    "notes",
    (looked, cell = looked.digits.indexOf(0)) => ({
      [`game:${easy.id}`]: {
        ...looked,
        notes: looked.notes.with(cell, 5),
        undo: [[[cell, 0, 0]]],
        played: daysAgo(0.1),
      },
    }),
    (you) => expect.poll(async () => (await you.notes()).join("")).toBe("13"),
  ],
  ["a result", () => ({ "solved:easy/2027-03-": { 10: result(75) } }), (you) => you.says("Solved in 1:15")],
]) {
  test(`a board that was only looked at gives way to an import with ${what}`, async ({ you }) => {
    await you.open(easy.path);
    await you.page.clock.runFor(7000);
    await you.reload();
    const [looked] = Object.values(await you.stored()).map((text) => JSON.parse(text));
    await importRecord(you, { calcudoku: recordFrom(looked) });
    await check(you);
    await you.reload();
    await check(you);
  });
}

test("an imported record's settings are checked before they are stored", async ({ you }) => {
  await you.open(easy.path);
  const settings = { theme: "x".repeat(2 << 20), showClock: false, highlight: "no", extra: 1 };
  await importRecord(you, { sudoku: { settings }, calcudoku: { settings: "x".repeat(2 << 20) } });
  const stored = Object.entries(await you.stored()).filter(([key]) => key.endsWith("settings"));
  const usual = {
    theme: "system",
    markErrors: true,
    tidyNotes: true,
    highlight: true,
    digitFirst: false,
    showTools: false,
    centreNotes: false,
  };
  expect(stored.sort().map(([, text]) => JSON.parse(text))).toEqual([
    { ...usual, showClock: true },
    { ...usual, showClock: false },
  ]);
});

test("Practice returns to the puzzle that was left", async ({ you }) => {
  await you.open("calcudoku/#level=easy&mode=practice");
  await isAt(you, "calcudoku/#level=easy&number=1");
  await you.open("calcudoku/#level=easy&number=4");
  await you.pick("Daily");
  await isAt(you, easy.path);
  await you.pick("Practice");
  await isAt(you, "calcudoku/#level=easy&number=4");
});

test("the bare address resumes a game of the last two days, and then names the puzzle on show", async ({
  you,
}) => {
  const left = numbered("sudoku", "tough", 5);
  for (const [days, opened] of [
    [1.9, left],
    [21, gentle],
  ]) {
    await you.seed(left, { played: daysAgo(days) });
    await you.open("sudoku/");
    await isAt(you, opened.path);
  }
  await you.link("Skip to the content").press("Enter");
  await isAt(you, gentle.path);
  await you.open("sudoku/#the-rules");
  await isAt(you, gentle.path);
  await expect(you.page.getByRole("heading", { name: "The rules" })).toBeInViewport();
});

test("a puzzle's link has no full stop to lose, and an old one opens even if it lost them", async ({
  you,
}) => {
  const text = bank("sudoku", "gentle").find((each) => each.endsWith(".."));
  for (const old of [text, text.replace(/\.+$/, "")]) {
    await you.open(`sudoku/#puzzle=${old}`);
    await you.hasDigits(text);
    await isAt(you, `sudoku/#puzzle=${text.replaceAll(".", "0")}`);
  }
  await you.reload();
  await you.hasDigits(text);
});

test("a tab reloaded the next day announces the new puzzle", async ({ you }) => {
  await you.open(easy.path);
  await you.page.clock.setSystemTime(daysAgo(-1));
  await you.reload();
  await you.link("Today’s puzzle is ready.").click();
  await isAt(you, "calcudoku/#level=easy&date=2027-03-11");
});

test("the streak stands while yesterday's game can be finished, and the game says when it is late", async ({
  you,
}) => {
  const yesterdays = daily("calcudoku", "easy", "2027-03-09");
  await you.store("calcudoku", { "solved:easy/2027-03-": { "07": result(60), "08": result(60) } });
  await you.seed(yesterdays, { played: daysAgo(1) });
  await you.visit("");
  await expect(you.part("calcudoku-streak")).toHaveText("Daily streak: 2.");
  await you.open(yesterdays.path);
  await expect(you.status).not.toContainText("will not count");
  await you.page.clock.fastForward(DAY);
  await you.says("will not count towards your streak");
  await you.visit("");
  await expect(you.part("date")).toContainText("March 11");
  await expect(you.part("calcudoku-streak")).toBeEmpty();
});

test("a replay says that it is one, and the first result stands everywhere", async ({ player }) => {
  const you = await player({ permissions: ["clipboard-read", "clipboard-write"] });
  await you.store("calcudoku", { "solved:easy/2027-03-": { 10: result(245) } });
  await you.open(easy.path);
  await you.choose("Restart");
  await you.says("This is a replay. Your first result, 4:05, stands.");
  await you.reload();
  await you.fill(easy.solution);
  await you.says(/Solved in 4:05\. That is your first result, which stands\. The replay took 0:\d\d/);
  await you.button("Share").click();
  await expect.poll(you.clipboard).toContain("solved in 4:05 with no help");
  await you.visit("");
  await expect(you.part("calcudoku-level-easy")).toHaveText("Solved in 4:05");
});

test("a pause survives a reload", async ({ you }) => {
  await you.open(gentle.path);
  await you.button("Pause").click();
  await you.page.reload();
  await expect(you.page.locator(".curtain")).toBeVisible();
  await expect(you.cells).toHaveCount(0);
  await you.button("Resume").last().click();
  await you.reload();
});

test("two visible windows count the time once", async ({ you }) => {
  await you.resume(gentle, { leaving: 9 });
  const other = await you.tab(gentle.path);
  await you.page.clock.pauseAt(daysAgo(-0.01));
  const [before, empty] = [await you.seconds(), await you.emptyCells()];
  for (const [turn, player] of [you, other, you, other].entries()) {
    await you.page.clock.runFor(10_000);
    await player.enter(empty[turn], gentle.solution[empty[turn]]);
    for (const each of [you, other]) await expect.poll(each.emptyCells).toHaveLength(8 - turn);
  }
  await expect.poll(async () => Math.round(((await you.seconds()) - before) / 10)).toBe(4);
});

test("the calendar keeps up with a move, and with midnight at the month's end", async ({ player }) => {
  const you = await (await player({ time: "2027-03-31T23:00:00Z" })).open("calcudoku/");
  async function offers(name) {
    await you.openPicker();
    await expect(you.link(name)).toBeVisible();
    await you.closeDialog();
  }
  await offers("March 31, 2027");
  await you.enter((await you.emptyCells())[0], 1);
  await offers("March 31, 2027, begun");
  await you.page.clock.fastForward("02:00:00");
  await you.openPicker();
  await you.button("Later ›").click();
  await expect(you.link("April 1, 2027")).toBeVisible();
});
