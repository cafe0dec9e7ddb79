// A variant on the page: its markings, its rules in words, and what a screen reader hears.

import { assertAccessible } from "./support/axe.js";
import { expect, test } from "./support/fixtures.js";
import { controlFaults } from "./support/layout.js";
import { daily, own } from "./support/puzzles.js";
import { cellSays } from "./support/tools.js";

const LEVELS = ["jigsaw", "diagonal", "windoku", "thermo", "kropki", "arrow"];
const SMALL_PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };

/** Their solution is 1234 3412 2143 4321. */
const GIVENS = "0000001001034020";
const small = (rules) => own(`variant:${GIVENS}_${rules}`).path;
const TWO_RULES = "thermo:11-12-13_white:21-22";
const MANY_RULES = `odd:11_even:12_cage:33-34=7_thermo:11-12-13_arrow:21:21-31-32_littlekiller:12-21=5_white:21-22_black:23-24`;

const guide = (you) => you.page.getByRole("region", { name: "Rules" });
const conflicts = async (you) =>
  (await you.labels()).flatMap((label, cell) => (label.includes("conflict") ? [cell] : []));
const hasConflicts = (you, cells) => expect.poll(() => conflicts(you)).toEqual(cells);

test("the rules are stated beside the board, and each cell says what it lies on", async ({ you }) => {
  await you.open(small(TWO_RULES));
  await expect(guide(you).getByRole("listitem")).toHaveText([
    /rise along a thermometer/,
    /White dot/,
    /Not all dots are given/,
  ]);
  await cellSays(you, 1, "Row 1, column 2, empty, thermometer from r1c1, cell 2 of 3");
  await cellSays(you, 4, "Row 2, column 1, empty, white dot with r2c2");
  await cellSays(you, 15, "Row 4, column 4, empty");
  await expect(you.page.locator("[data-command=combinations]")).toBeHidden();
});

test("a broken thermometer and a broken dot are marked as they happen", async ({ you }) => {
  await you.open(small(TWO_RULES));
  await you.enter(0, 3);
  await hasConflicts(you, [0]);
  await you.press("Backspace");
  await you.enter(4, 2);
  await hasConflicts(you, []);
  await you.enter(5, 4);
  await hasConflicts(you, [4, 5]);
});

test("a cage is described, though the game need have none", async ({ you }) => {
  await you.open(small(MANY_RULES));
  await you.enter(10);
  await expect(you.part("cage")).toHaveText("2 different digits add up to 7.");
  await you.command("combinations");
  await expect(you.part("reason")).toContainText("3+4");
});

test("on a small phone the game fits, and rules that do not open out over the keys", async ({ player }) => {
  const you = await player(SMALL_PHONE);
  await you.open(daily("variant", "thermo").path);
  await expect(guide(you).getByRole("listitem")).toBeInViewport({ ratio: 1 });
  await expect(you.button("All rules")).toBeHidden();
  await expect.poll(() => controlFaults(you.page)).toEqual([]);

  await you.open(small(MANY_RULES));
  await expect.poll(() => controlFaults(you.page)).toEqual([]);
  await assertAccessible(you, "folded");
  await you.button("All rules").click();
  const last = guide(you).getByRole("listitem").last();
  await last.scrollIntoViewIfNeeded();
  await expect(last).toBeInViewport();
  await expect(you.part("board")).toBeInViewport({ ratio: 1 });
  await assertAccessible(you, "opened out");
  await you.cells.first().click();
  await expect(you.button("All rules")).toHaveAttribute("aria-expanded", "false");
});

test("offline, hints alone finish a daily of each level @slow", async ({ offlinePlayer }) => {
  test.slow();
  const you = await offlinePlayer();
  for (const puzzle of LEVELS.map((level) => daily("variant", level))) {
    await you.open(puzzle.path);
    await you.finishByHints();
    await you.hasDigits(puzzle.solution);
  }
});

test("a lesson's picture and its drills show their markings and state their rules", async ({ you }) => {
  await you.visit("variant/techniques/rule-digits/");
  await expect(you.page.locator(".figure .stated-rules")).toHaveText(/\w/);
  await expect(you.page.locator(".figure .marking").first()).toBeVisible();
  await you.part("start").click();
  await expect(you.part("table").locator(".stated-rules")).toHaveText(/\w/);
  await expect(you.part("board").locator(".marking").first()).toBeVisible();
});
