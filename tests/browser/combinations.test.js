// Crossing off a cage's combinations.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect, test } from "./support/fixtures.js";
import { PHONE } from "./support/product.js";
import { daily, own } from "./support/puzzles.js";
import { pressInDrawer, showTools, storedSave } from "./support/tools.js";

/** In both, cells 4 and 8 are a cage that makes 5. */
const PUZZLES = [own("4:a__a_a4_3a_aa,m4m4s1a5s1a7s2"), own("2x2k:p,a__a___a__a_a__ba,3a3_5_5_7d5_5_7c")];
const [CALCUDOKU] = PUZZLES;
/** A 9×9 that is all givens but for one cage of six cells, which has cell 0. */
const STAIRCASE =
  "9:a_7a_7a_60a_7a_54,a27a3a4a5a6a7a8a9a3a6a7a8a9a1a2a5a6a9a1a2a3a4a7a8a9a1a2a3a4a5a6a9a1a2a3a4a5a6a7a8a2a3a4a5a6a7a8a9a1a4a5a6a7a8a9a1a2a3a6a7a8a9a1a2a3a4a5a8a9a1a2a3a4a5a6a7";

const list = (you) => you.page.getByRole("toolbar", { name: /^Cross off/ });
const toggles = (you) => list(you).getByRole("button");
const hasCrossed = (you, texts) => expect(list(you).getByRole("button", { pressed: true })).toHaveText(texts);

async function showList(you, cell) {
  await you.cells.nth(cell).click();
  await you.button("Combinations").click();
  await expect(list(you)).toBeVisible();
  return you;
}

for (const puzzle of PUZZLES) {
  test(`what is crossed off survives a reload, and can be undone: ${puzzle.game}`, async ({ you }) => {
    await showList(await you.open(puzzle.path), 4);
    await expect(list(you)).toHaveAccessibleName(/of the 5\+? cage at r2c1$/);
    await expect(toggles(you)).toHaveText(["1+4", "2+3"]);
    await you.button("1+4").click();
    await hasCrossed(you, ["1+4"]);
    await you.enter(0);
    await expect(list(you)).toHaveAccessibleName(/r1c1$/);
    await hasCrossed(you, []);

    await you.reload();
    await showList(you, 8);
    await hasCrossed(you, ["1+4"]);
    await you.button("2+3").click();
    await hasCrossed(you, ["1+4", "2+3"]);
    await you.button("1+4").click();
    await hasCrossed(you, ["2+3"]);
    await you.press("Control+z", "Control+z");
    await hasCrossed(you, ["1+4"]);
    await you.button("Redo").click();
    await hasCrossed(you, ["1+4", "2+3"]);
    await you.choose("Restart");
    await you.cells.nth(4).click();
    await expect(toggles(you)).toHaveCount(2);
    await hasCrossed(you, []);
  });

  test(`two tabs share what is crossed off: ${puzzle.game}`, async ({ you }) => {
    await showList(await you.open(puzzle.path), 4);
    const other = await showList(await you.tab(puzzle.path), 8);
    await other.button("2+3").click();
    await hasCrossed(you, ["2+3"]);
    await you.button("1+4").click();
    await hasCrossed(other, ["1+4", "2+3"]);
  });

  test(`those that the board rules out come last, and keep their marks: ${puzzle.game}`, async ({ you }) => {
    await showList(await you.open(puzzle.path), 4);
    await you.button("2+3").click();
    await you.enter(12, 4);
    await you.enter(4);
    await expect(toggles(you)).toHaveText(["2+3", "1+4"]);
    await expect(you.button("1+4, ruled out")).toHaveCSS("border-top-style", "dashed");
    await hasCrossed(you, ["2+3"]);
  });
}

test("once the list is on show, crossing off waits for no download", async ({ you }) => {
  await showList(await you.open(CALCUDOKU.path), 4);
  await you.holdBack("**/*.js");
  await you.button("2+3").click();
  await hasCrossed(you, ["2+3"]);
});

test("crossing off is not help, and changes no hint", async ({ you }) => {
  await showList(await you.open(CALCUDOKU.path), 4);
  await you.button("1+4").click();
  await you.button("2+3").click();
  await hasCrossed(you, ["1+4", "2+3"]);
  expect(await storedSave(you, CALCUDOKU)).toMatchObject({ assisted: false, hints: 0 });
  const explained = async () => {
    await you.hintUntil(/Press Hint again/);
    await expect(list(you)).toBeHidden();
    return (await you.hintUntil(/^.*r\dc\d.*$/))[0];
  };
  const withCrosses = await explained();
  await you.press("Control+z", "Control+z");
  await hasCrossed(you, []);
  expect(await explained()).toBe(withCrosses);
});

test("the list is one stop for Tab, has its own arrows, and keeps the focus through Undo", async ({
  you,
}) => {
  await showList(await you.open(CALCUDOKU.path), 4);
  await you.part("reason").press("Tab");
  await expect(you.button("1+4")).toBeFocused();
  await you.press("ArrowRight", "Space");
  await hasCrossed(you, ["2+3"]);
  await you.hasSelected([4]);
  await you.page.evaluate(readFileSync(createRequire(import.meta.url).resolve("axe-core"), "utf8"));
  expect(await you.page.evaluate(async () => (await window.axe.run(".game")).violations)).toEqual([]);
  await you.press("Control+z");
  await hasCrossed(you, []);
  await expect(you.button("2+3")).toBeFocused();
  await you.press("Home", "Tab");
  await expect(you.button("More")).toBeFocused();
});

test("after a click on one, the arrows still move round the board", async ({ you }) => {
  await showList(await you.open(CALCUDOKU.path), 4);
  await you.button("1+4").click();
  await you.press("ArrowRight");
  await you.hasSelected([5]);
});

test("a pause hides the list, and so does turning it off", async ({ you }) => {
  await showList(await you.open(CALCUDOKU.path), 4);
  await you.press("p");
  await expect(list(you)).toBeHidden();
  await you.press("p");
  await expect(list(you)).toBeVisible();
  await you.button("Close").click();
  await expect(list(you)).toBeHidden();
});

test("Return brings back what was crossed off at the savepoint", async ({ you }) => {
  await showTools(await showList(await you.open(CALCUDOKU.path), 4));
  await you.button("1+4").click();
  await pressInDrawer(you, "Savepoint");
  await you.button("2+3").click();
  await hasCrossed(you, ["1+4", "2+3"]);
  await pressInDrawer(you, "Return");
  await hasCrossed(you, ["1+4"]);
});

test("the list's files load only when it is asked for", async ({ you, server }) => {
  const asked = () => server.requests.filter((path) => /combinations|working\.wasm/.test(path));
  await you.open(daily("killer", "easy").path);
  await you.enter(0, 1);
  expect(asked()).toEqual([]);
  await showList(you, 1);
  expect(asked()).not.toEqual([]);
});

test("a long list scrolls in place, and its last entry can be crossed off", async ({ player }) => {
  const you = await (await player(PHONE)).open(`calcudoku/#puzzle=${STAIRCASE}`);
  const deskBefore = await you.page.locator(".desk").boundingBox();
  await showList(you, 0);
  await expect.poll(() => toggles(you).count()).toBeGreaterThan(100);
  const last = await toggles(you).last().textContent();
  await toggles(you).last().tap();
  await hasCrossed(you, [last]);
  await expect(toggles(you).last()).toBeInViewport();
  expect(await you.page.locator(".desk").boundingBox()).toEqual(deskBefore);
  await you.reload();
  await showList(you, 0);
  await hasCrossed(you, [last]);
});
