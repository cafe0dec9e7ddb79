// The solver pages: entering a puzzle from a newspaper, and what is then said of it.

import { assertAccessible } from "./support/axe.js";
import { expect, test } from "./support/fixtures.js";
import { buildSite } from "./support/languages.js";
import { LAPTOP, PHONE, jsonLines, layoutShift } from "./support/product.js";
import { daily, saveOf } from "./support/puzzles.js";

const KILLER =
  "3x3k:zzzc,__ab____aa__aaa__a__a_aa_____a_a_a______a_______baabaaaaa_aba__a__a_aa__a_a____aa____aaaaa_bb_a_,7_15_15a17b11_6c11a8c8_17a16a9a7_21d10_10c20a5b15_7_16b15a8e10a13a6_16_10_12b21a19c17f7c";
/** Each cage's cells, and then its sum. */
const KILLER_CAGES = `
  0,9=7 1,10=15 2,3,11=15 4,5,6=17 7,16=11 8,17=6 12,13=11 14,15=8 18,27=8 19,20,28,29=17
  21,22,30=16 23,24=9 25,34=7 26,35,44=21 31,40=10 32,33=10 36,37,45=20 38,39=5 41,49,50=15
  42,51=7 43,52,53=16 46,47,55=15 48,57=8 54,63=10 56,65=13 58,67=6 59,68=16 60,69=10 61,62,71=12
  64,72,73,74=21 66,75,76=19 70,79,80=17 77,78=7`
  .trim()
  .split(/\s+/)
  .map((cage) => cage.split("="))
  .map(([cells, sum]) => [cells.split(",").map(Number), +sum]);
const CALCUDOKU_CAGES = [
  [[0, 1], "4", "× times"],
  [[2, 5, 6], "4", "? hidden sign"],
  [[3, 7], "1", "− minus"],
  [[4, 8], "5", "+ plus"],
  [[9, 10], "1", "− minus"],
  [[11, 14, 15], "7", "+ plus"],
  [[12, 13], "2", "− minus"],
];
const SMALL_GAMES = `[sudoku]
levels = [{ id = "mini", grade = 1, size = 4, dailies = 2 }]
[calcudoku]
levels = [{ id = "easy", grade = 1, size = 4, dailies = 2 }]`;
const gentle = daily("sudoku", "gentle");

const advice = (you) => you.part("advice");
const check = (you) => you.button("Check this puzzle").first();
const cellsThat = (you, pattern) => async () =>
  (await you.labels()).flatMap((label, cell) => (pattern.test(label) ? cell : []));

/** With a real touch at each place, and none of the waiting that would make 130 taps slow. */
async function tapAll(you, places) {
  for (const place of places) {
    const { x, y, width, height } = await place.boundingBox();
    await you.page.touchscreen.tap(x + width / 2, y + height / 2);
  }
}

const keysFor = (you, number) => [...`${number}`].map((figure) => you.button(figure));
const tapCage = (you, cells, number) =>
  tapAll(you, [...cells.map((cell) => you.cells.nth(cell)), ...keysFor(you, number)]);

async function paste(you, text) {
  await you.part("paste").fill(text);
  await you.part("examine").click();
}

test("a 33-cage Killer is entered by touch, a wrong sum is found and mended, and a hint is given", async ({
  player,
}) => {
  const you = await (await player(PHONE)).open("killer/solver/");
  expect(KILLER_CAGES).toHaveLength(33);
  await expect(you.part("pad")).toBeInViewport({ ratio: 0.99 });
  const [mistyped, rightSum] = KILLER_CAGES[3];
  for (const [cells, sum] of KILLER_CAGES) await tapCage(you, cells, cells === mistyped ? sum - 1 : sum);
  await expect(advice(you)).toContainText("The sums make 404, not 405");
  await you.reload();
  await check(you).tap();
  await you.says("no solution");
  await expect.poll(cellsThat(you, /conflict/)).toEqual(mistyped);

  await you.cells.nth(mistyped[1]).tap();
  for (const key of keysFor(you, rightSum)) await key.tap();
  await expect(advice(you)).toContainText("Every cell is in a cage");
  await check(you).tap();
  await you.link("Next step").press("Enter");
  await expect(you.page).toHaveURL(`${you.url}killer/#puzzle=${KILLER}`);
  await expect(you.hint).toHaveAttribute("data-presses", "2");
  await you.says(/r\dc\d/);
});

test("a Calcudoku is entered by touch, an impossible clue is mended, and a hint is given", async ({
  player,
}) => {
  const you = await (await player(PHONE)).open("calcudoku/solver/");
  await expect(you.part("pad")).toBeInViewport({ ratio: 0.99 });
  await you.button("4×4").tap();
  for (const [cells, number, sign] of CALCUDOKU_CAGES) {
    await tapCage(you, cells, cells.includes(4) ? 9 : number);
    await you.button(sign).tap();
  }
  await expect(advice(you)).toContainText("No digits can make the number of the cage at r2c1");
  await expect.poll(cellsThat(you, /conflict/)).toEqual([4, 8]);
  await you.cells.nth(8).tap();
  await you.button("5").tap();
  await check(you).tap();
  await you.says("This Calcudoku has one solution");
  await assertAccessible(you, "a verdict");
  await you.link("Next step").press("Enter");
  await expect(you.hint).toHaveAttribute("data-presses", "2");
});

test("a drag gathers a cage, whose cells can be changed later, and Undo and Erase take back a figure", async ({
  player,
}) => {
  const you = await (await player(PHONE)).open("killer/solver/");
  const touch = await you.page.context().newCDPSession(you.page);
  for (const [type, cell] of [
    ["touchStart", 0],
    ["touchMove", 1],
    ["touchMove", 10],
  ]) {
    const { x, y, width } = await you.cells.nth(cell).boundingBox();
    await touch.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: [{ x: x + width / 2, y: y + width / 2 }],
    });
  }
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await expect.poll(cellsThat(you, /chosen cage/)).toEqual([0, 1, 10]);
  await you.press(2, 9);
  await expect(advice(you)).toContainText("its sum must be from 6 to 24");
  await you.button("Undo").click();
  await you.press(3);
  await expect.poll(cellsThat(you, /, 23 cage/)).toEqual([0, 1, 10]);
  await you.button("Erase").click();
  await you.press(1);
  await expect.poll(cellsThat(you, /, 21 cage/)).toEqual([0, 1, 10]);

  await tapCage(you, [2, 3], 9);
  await you.cells.nth(1).tap();
  await you.button("Change its cells").tap();
  await tapAll(you, [you.cells.nth(2), you.cells.nth(0), you.button("Done")]);
  await expect.poll(cellsThat(you, /, 21 cage/)).toEqual([1, 2, 10]);
  await expect.poll(cellsThat(you, /, 9 cage/)).toEqual([3]);
  await check(you).tap();
  await you.says("77 cells are still in no cage");
});

test("cages are entered by the keyboard, and a second tab follows", async ({ you }) => {
  await you.open("calcudoku/solver/");
  const other = await you.tab("calcudoku/solver/");
  await you.enter(0, "Space", "ArrowRight", "Space", 3, 0, "*");
  await you.press("ArrowRight", "Shift+ArrowDown", 9, "+", "ArrowRight", 4);
  for (const each of [you, other]) {
    await expect.poll(cellsThat(each, /, 30× cage/)).toEqual([0, 1]);
    await expect.poll(cellsThat(each, /, 9\+ cage/)).toEqual([2, 8]);
    await expect.poll(cellsThat(each, /4, given/)).toEqual([9]);
  }
});

test("Undo and Erase mend the last given typed, and the typing goes on from there", async ({ you }) => {
  await you.open("sudoku/solver/");
  await you.press(1, 2, 9);
  await you.button("Undo").click();
  await you.press(3, 0, 9);
  await you.button("Erase").click();
  await you.press(5, 0);
  await you.button("Undo").click();
  await you.press(1);
  await you.hasDigits("123.51".padEnd(81, "."));
  await expect.poll(cellsThat(you, /conflict/)).toEqual([0, 5]);
});

test("the player's own digits are checked, and go with them to the game", async ({ you }) => {
  await you.open("sudoku/solver/");
  await paste(you, gentle.puzzle);
  await you.hasDigits(gentle.puzzle);
  const [right, wrong] = await you.emptyCells();
  await you.button("My digits").click();
  await you.enter(right, gentle.solution[right]);
  await you.enter(wrong, (gentle.solution[wrong] % 9) + 1);
  const digits = await you.digits();
  await check(you).click();
  await you.button("Check my digits").press("Enter");
  await expect.poll(cellsThat(you, /wrong/)).toEqual([wrong]);
  await you.button("Show the solution").press("Enter");
  await you.hasDigits(gentle.solution);
  await you.link("Play on").press("Enter");
  await you.button("Menu").waitFor();
  await you.hasDigits(digits);

  await you.page.goBack();
  await you.button("My digits").waitFor();
  await check(you).press("Enter");
  await you.link("Walkthrough").press("Enter");
  await expect(you.button("Back to my game")).toBeVisible();
});

test("no solution points to the givens, and several show two", async ({ you }) => {
  await you.open("sudoku/solver/");
  await paste(you, "123.........3..4");
  await expect(you.part("verdict")).toContainText("any one of the marked givens");
  await expect.poll(cellsThat(you, /conflict/)).toEqual([0, 1, 2, 15]);

  await paste(you, ".2.4.4.221434321");
  await expect(you.part("verdict")).toContainText("differ in the 4 marked cells");
  await expect.poll(cellsThat(you, /differs/)).toEqual([0, 2, 4, 6]);
  const first = await you.digits();
  await you.button("Solution 2").press("Enter");
  await expect
    .poll(async () => [first, await you.digits()].sort())
    .toEqual(["1234341221434321", "3214143221434321"]);
});

test("Edit the cages opens the puzzle in the grid, under its own game", async ({ you }) => {
  await you.open(`killer/#puzzle=${KILLER}`);
  await you.choose("Edit the cages");
  await expect(you.button("Killer")).toHaveAttribute("aria-pressed", "true");
  await expect(advice(you)).toContainText("Every cell is in a cage");
  await you.press("Enter");
  await you.button("Show the solution").press("Enter");
  await you.hasDigits(jsonLines(["grade", "-"], KILLER)[0].solution);
});

test("a draft in the shape of a game opens, and a damaged one does no harm", async ({ you }) => {
  const digits = [...gentle.puzzle].map((given) => +given || 0);
  const first = digits.findIndex(Boolean);
  const typed = { ...saveOf(gentle), puzzle: ".".repeat(81), digits, undo: [[[first, 0, 0]]] };
  await you.store("sudoku", { typed, "draft:4": { givens: [7], cages: "x" } });
  await you.open("sudoku/solver/");
  await you.hasDigits(gentle.puzzle);
  await you.button("Undo").click();
  await you.hasDigits(gentle.puzzle.replace(/\d/, "."));
  await you.button("4×4").click();
  await you.hasDigits(".".repeat(16));
});

test("a failed download can be tried again", async ({ you }) => {
  await you.page.route("**/working.wasm", (route) => route.abort());
  await you.visit("killer/solver/");
  await you.says("did not load");
  await you.page.unroute("**/working.wasm");
  await you.button("Try again").click();
  await expect(you.cells).toHaveCount(81);
});

for (const [look, options] of Object.entries({ light: LAPTOP, dark: PHONE })) {
  test(`each solver page is accessible, keeps still, and is the masthead's solver: ${look}`, async ({
    player,
  }) => {
    const you = await player({ ...options, colorScheme: look, time: null });
    for (const game of ["sudoku", "calcudoku", "killer"]) {
      await you.open(`${game}/solver/`);
      expect(await layoutShift(you.page)).toBeLessThan(0.05);
      await you.enter(0, 9, 9);
      await assertAccessible(you, game);
      const link = you.page.locator(".masthead a", { hasText: "Solver" });
      await expect(link).toHaveJSProperty("href", `${you.url}${game}/solver/`);
    }
  });
}

test("help that is turned off is not offered, and an omitted solver page is not linked", async ({
  player,
  serve,
}) => {
  const settings = `turn_off = ["hint", "reveal", "check"]
omit_pages = ["calcudoku/solver.md"]
${SMALL_GAMES}`;
  const you = await player({ url: (await serve({ "/": buildSite(settings) })).url });
  await you.open("calcudoku/");
  await expect(you.page.locator(".masthead a", { hasText: "Solver" })).toHaveJSProperty(
    "href",
    `${you.url}your-puzzle/`,
  );
  await you.open("sudoku/solver/");
  await paste(you, ".2.4.4.221434321");
  await expect(you.part("verdict")).toContainText("4 marked cells");
  await expect(you.part("verdict").getByRole("button")).toHaveCount(0);
  await you.hasDigits(".2.4.4.221434321");
  await paste(you, gentle.puzzle);
  await you.hasDigits(gentle.puzzle);
  await you.button("My digits").click();
  await you.enter(gentle.puzzle.indexOf("."), 1);
  await check(you).click();
  await expect(you.status.locator(".offers :is(a, button)")).toHaveText(["Play on"]);
});
