// Killer on the page: its cages, its look, and a site that does without it.

import { readFileSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "./support/fixtures.js";
import { IS_THOROUGH, PHONE, build } from "./support/product.js";
import { bank, daily, numbered, stepsOf } from "./support/puzzles.js";
import { copyWithout, editFile } from "./support/sites.js";
import { cellSays, showTools } from "./support/tools.js";

/** Its 7 cage has cells 5, 6 and 9, of which the last two share no house. Cell 2 is a cage of its own. */
const CAGES = "a__a___a__a_a__ba,3a3_5_5_7d5_5_7c";
const SMALL = `killer/#puzzle=2x2k:p,${CAGES}`;

const conflicts = async (you) =>
  (await you.labels()).flatMap((label, cell) => (label.includes("conflict") ? [cell] : []));
const hasConflicts = (you, cells) => expect.poll(() => conflicts(you)).toEqual(cells);

// Every level loads the same files, and `tests/client/` takes each level's hints to the end.
for (const level of IS_THOROUGH ? ["easy", "medium", "hard", "expert"] : ["expert"]) {
  test(`offline, hints alone finish the ${level} Killer @slow`, async ({ offlinePlayer }) => {
    test.slow();
    const [you, puzzle] = [await offlinePlayer(), daily("killer", level)];
    await you.open(puzzle.path);
    await you.hasDigits(".".repeat(81));
    await you.finishByHints();
    await you.hasDigits(puzzle.solution);
  });
}

test("a Killer can be picked by number, and there is no practice", async ({ you }) => {
  const puzzle = numbered("killer", "medium", 17);
  await you.open(puzzle.path);
  await expect(you.part("name")).toHaveText("Killer · No. 17");
  await expect(await you.openPicker()).not.toContainText("Practice");
  await you.closeDialog();
  await you.fill(puzzle.solution);
  await you.says("Solved");
});

test("a clue is the bare sum, and a cage of one cell is not a given", async ({ you }) => {
  await you.open(SMALL);
  await expect(you.page.locator(".clue")).toHaveText(["3", "3", "5", "5", "7", "5", "5", "7"]);
  await cellSays(you, 9, "Row 3, column 2, empty, 7 cage");
  await you.enter(9);
  await expect(you.part("cage")).toHaveText("3 different digits add up to 7.");
  await cellSays(you, 2, "Row 1, column 3, empty, 3 cage");
  await you.enter(2, 4);
  await hasConflicts(you, [2]);
  await you.press(3);
  await cellSays(you, 2, "Row 1, column 3, 3, 3 cage");
  await you.press("h", "h");
  await you.hintUntil(/the \d cage at r\dc\d/i);
});

test("a pasted Killer keeps its givens", async ({ you }) => {
  await you.visit("your-puzzle/");
  await you.page.getByLabel("Paste a puzzle").fill(`2x2k:1n2,${CAGES}`);
  await you.part("examine").click();
  await you.link("Play it").click();
  await cellSays(you, 0, "Row 1, column 1, 1, given, 3 cage");
  await you.enter(15, 3);
  await you.hasDigits("1..............2");
});

test("a repeat in a cage is a conflict, and so is a full cage that misses its sum", async ({ you }) => {
  await you.open(SMALL);
  await you.enter(6, 2);
  await you.enter(9, 2);
  await hasConflicts(you, [6, 9]);
  await you.press(1);
  await hasConflicts(you, []);
  await you.enter(5, 3);
  await hasConflicts(you, [5, 6, 9]);
  await you.press(4);
  await hasConflicts(you, []);
});

test("notes, candidates and highlights go by the cage as well as the houses", async ({ you }) => {
  await you.open(SMALL);
  await you.enter(9, "Shift+Digit2", "Shift+Digit1");
  await you.enter(6, 2);
  await you.hasNotes({ 9: "1" });
  await expect(you.cells.nth(9)).toHaveClass("caged");
  await you.fillCandidates();
  await you.hasNotes({ 9: "14", 8: "1234", 0: "12", 2: "3" });
  await you.enter(9, "Shift+Digit2");
  await cellSays(you, 9, /ruled out 2$/);

  await showTools(you);
  await you.button("Highlight").click();
  await you.enter(0, 2);
  await cellSays(you, 8, /can take 2/);
  await expect(you.cells.nth(9)).not.toHaveAccessibleName(/can take/);
});

test("a step about a house's total opens out into its working", async ({ you }) => {
  const number = bank("killer", "easy").findIndex((text) => stepsOf(text).some(isAboutTotal)) + 1;
  await you.open(numbered("killer", "easy", number).path);
  await you.hintUntil(/^Put .*Rule of 45\./);
  await you.button("More").click();
  await expect(you.part("working").getByRole("listitem").first()).toContainText(/\d/);
});

const isAboutTotal = ({ rung }) => rung === "rule-of-45";

for (const rung of ["rule-of-45", "innies-outies"]) {
  test(`a drill of ${rung} points to its region after a miss, and has a working`, async ({ you }) => {
    await you.visit(`killer/techniques/${rung}/`);
    await you.button("Start the drills").click();
    await you.says("Drill 1 of");
    const notes = await you.notes();
    const cell = notes.findIndex((own) => own.length < 9);
    await you.enter(
      cell,
      [..."123456789"].find((digit) => !notes[cell].includes(digit)),
    );
    await you.says(/Look at (row|column|box) \d/);
    await you.button("Show me").click();
    await you.part("working").locator("summary").click();
    await expect(you.part("working").getByRole("listitem").first()).toContainText(/\d/);
  });
}

test("the selected cage has a tint of its own", async ({ you }) => {
  await you.open(SMALL);
  await you.enter(5);
  const tintOf = (cell) => you.cells.nth(cell).evaluate((each) => getComputedStyle(each).backgroundColor);
  for (const colorScheme of ["light", "dark"]) {
    await you.page.emulateMedia({ colorScheme });
    await expect.poll(async () => new Set(await Promise.all([5, 6, 7, 15].map(tintOf))).size).toBe(4);
    expect(await tintOf(9)).toBe(await tintOf(6));
  }
});

test("without the solver, candidates go by the peers alone, and the page says so", async ({ you }) => {
  await you.page.route("**/working.wasm", (route) => route.abort());
  await you.open(daily("killer", "easy").path);
  await you.fillCandidates();
  await you.says("ignore the cages’ clues");
  await you.hasNotes(Array(81).fill("123456789"));
  await you.page.unroute("**/working.wasm");
  await you.fillCandidates();
  await expect.poll(async () => (await you.notes()).some((own) => own.length < 9)).toBe(true);
});

test("at 360×640 the game fits", async ({ player }) => {
  const you = await (await player(PHONE)).open(daily("killer", "expert").path);
  for (const each of await you.page
    .locator(".masthead a:visible, .bar, [role=grid], .keypad, .actions")
    .all())
    await expect(each).toBeInViewport({ ratio: 0.99 });
  const isWhole = (each) => each.scrollWidth <= each.clientWidth;
  for (const each of await you.page.locator("html, .site-title, .masthead nav").all())
    await expect.poll(() => each.evaluate(isWhole)).toBe(true);
});

test("the blank print has the cages and their sums, and nothing of the player's", async ({ player }) => {
  const you = await (await player({ script: () => (window.print = () => undefined) })).open(SMALL);
  await you.enter(0, 1);
  await you.enter(4, "Shift+Digit3");
  await you.choose("Print blank");
  await you.page.emulateMedia({ media: "print" });
  await expect(you.page.locator(".clue:visible")).toHaveCount(8);
  await expect(you.page.locator(".dashes")).toBeVisible();
  await expect(you.page.locator(".board :is(b, .notes):visible")).toHaveCount(0);
});

test("the home page has Killer's miniatures, with the player's progress", async ({ you }) => {
  await you.seed(daily("killer", "hard"), { leaving: 11 });
  await you.visit("");
  await expect(you.part("killer-grid-hard").locator(".entry")).toHaveCount(70);
  await expect(you.part("killer-grid-easy").locator(".cages")).toBeVisible();
  await expect(you.part("killer-level-hard")).toHaveText("Resume");
});

test("a site that does not name Killer has nothing of it, and refuses one", async ({ player, serve }) => {
  // Variants have killer cages of their own.
  const root = copyWithout("variant");
  editFile(root, "site.toml", (text) => text.replace(/^\[killer\][^]*?(?=^\[\w|(?![^]))/m, ""));
  rmSync(join(root, "content/killer"), { recursive: true });
  const dist = build(root);
  const files = readdirSync(dist, { recursive: true });
  expect(files.filter((file) => /killer/.test(file))).toEqual([]);
  const pages = files.filter((file) => file.endsWith(".html"));
  expect(pages.filter((page) => /killer/i.test(readFileSync(join(dist, page), "utf8")))).toEqual([]);

  const you = await player({ url: (await serve({ "/": dist })).url });
  await you.resume(daily("calcudoku", "easy"), { leaving: 2 });
  await expect(you.page.locator(".masthead nav a")).toHaveText(["Sudoku", "Calcudoku", "Lessons", "Solver"]);
  await you.finishByHints();
  await you.visit("your-puzzle/");
  await you.page.getByLabel("Paste a puzzle").fill(`2x2k:p,${CAGES}`);
  await you.part("examine").click();
  await expect(you.part("verdict")).toHaveText("This site does not have that game.");
});
