// A tap does what it looked like, and a button that looks live is.

import { expect, test } from "./support/fixtures.js";
import { PHONE } from "./support/product.js";
import { daily, stepsOf } from "./support/puzzles.js";

const [gentle, easy] = [daily("sudoku", "gentle"), daily("calcudoku", "easy")];

async function centreOf(target) {
  const { x, y, width, height } = await target.boundingBox();
  return { x: x + width / 2, y: y + height / 2, width };
}

async function swipe(you, points) {
  const touch = await you.page.context().newCDPSession(you.page);
  for (const [index, { x, y }] of points.entries())
    await touch.send("Input.dispatchTouchEvent", {
      type: index ? "touchMove" : "touchStart",
      touchPoints: [{ x, y }],
    });
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

/** The page's clock stands still, so the second tap is quick however slow the machine is. */
async function doubleTap(you, target, between) {
  const { x, y } = await centreOf(target);
  await you.page.clock.pauseAt(await you.page.evaluate(() => Date.now() + 60_000));
  await you.page.touchscreen.tap(x, y);
  await between.waitFor();
  await you.page.touchscreen.tap(x, y);
  await you.page.clock.resume();
}

test("Select starts with no cell that was not tapped, and a tap after a digit starts a new group", async ({
  player,
}) => {
  const you = await (await player(PHONE)).open(gentle.path);
  const [, a, b, c, d] = await you.emptyCells();
  await you.button("Select").tap();
  await you.hasSelected([]);
  for (const cell of [a, b]) await you.cells.nth(cell).tap();
  await you.hasSelected([a, b]);
  for (const digit of [1, 2]) await you.page.getByRole("button", { name: new RegExp(`^${digit},`) }).tap();
  for (const cell of [c, d]) await you.cells.nth(cell).tap();
  await you.hasSelected([c, d]);
  await you.hasNotes({ [a]: "12", [b]: "12", [c]: "" });
});

test("a slip over a cell's edge selects one cell, and an upright drag selects a column", async ({
  player,
}) => {
  const you = await (await player(PHONE)).open(gentle.path);
  const { x, y, width } = await centreOf(you.cells.nth(40));
  await you.page.mouse.move(x + width / 2 - 2, y);
  await you.page.mouse.down();
  await you.page.mouse.move(x + width / 2 + 2, y);
  await you.page.mouse.up();
  await you.hasSelected([40]);

  await swipe(
    you,
    [4, 3, 2, 1, 0].map((rows) => ({ x, y: y + rows * width })),
  );
  await you.hasSelected([40, 49, 58, 67, 76]);
  expect(await you.page.evaluate(() => scrollY)).toBe(0);
});

test("a double tap on the last digit does not leave the finished puzzle", async ({ player }) => {
  const you = await (await player(PHONE)).resume(gentle);
  const [cell] = await you.emptyCells();
  await you.cells.nth(cell).tap();
  await doubleTap(you, you.button(`${gentle.solution[cell]}, 1 left`), you.button("Share"));
  await you.page.clock.runFor(1000);
  await expect(you.status).toHaveText(/^Solved in [\d:]+\.$/);
  await expect(you.page).toHaveURL(you.url + gentle.path);
});

test("a double tap on “Back to my game” presses nothing beneath it", async ({ player }) => {
  const you = await (await player(PHONE)).resume(easy, { leaving: 5 });
  await you.button("Walkthrough").tap();
  await expect(you.button("Back to my game")).toBeInViewport();
  await you.page.evaluate(() => {
    window.pressed = [];
    document
      .querySelector(".controls")
      .addEventListener("click", ({ target }) => window.pressed.push(target.textContent));
  });
  await doubleTap(you, you.button("Back to my game"), you.button("Erase"));
  await you.button("Undo").tap();
  await expect.poll(() => you.page.evaluate(() => window.pressed.length)).toBe(2);
  await expect.poll(you.emptyCells).toHaveLength(6);
});

test("a walkthrough warns first, keeps its place, cannot touch the game, and ends on the full grid", async ({
  player,
}) => {
  const you = await player({ permissions: ["clipboard-read", "clipboard-write"] });
  await you.resume(easy, { leaving: 5 });
  const [board, steps] = [await you.labels(), stepsOf(easy.puzzle)];
  const isAssisted = async () => Object.values(await you.stored()).some((text) => JSON.parse(text).assisted);
  await you.button("Walkthrough").click();
  await you.says("counts as help");
  await you.hasLabels(board);
  expect(await isAssisted()).toBe(false);

  await you.press("]", "]");
  await you.says(`2 of ${steps.length}`);
  expect(await isAssisted()).toBe(true);
  for (const name of [
    "Restart",
    "Pause",
    "Fill in candidates",
    "Reveal cell",
    "Back to last correct",
    "Walkthrough",
  ]) {
    await expect(you.button(name)).toBeDisabled();
    await you.button(name).dispatchEvent("click");
  }
  await you.button("Copy link").click();
  await you.says(`Copied. 2 of ${steps.length}`);
  await you.press(...Array(steps.length).fill("]"));
  await you.says("That completes the grid");
  await you.hasDigits(easy.solution);
  await you.button("Back to my game").click();
  await you.hasLabels(board);
});

test("on a solved board, the tools that would do nothing are dimmed", async ({ you }) => {
  await (await you.resume(easy)).fill(easy.solution);
  await you.says("Solved");
  await expect(you.page.locator(".tools button")).toHaveCount(7);
  await expect(you.page.locator(".tools button:not([aria-disabled=true])")).toHaveCount(0);
});

test("keys reach the board after a visit to Settings", async ({ you }) => {
  await you.open(gentle.path);
  const [cell] = await you.emptyCells();
  await you.page.getByText("Settings", { exact: true }).click();
  for (const [digit, control] of [
    [1, you.page.getByLabel("Show the clock")],
    [2, you.page.getByLabel("Theme")],
  ]) {
    await control.focus();
    await you.page.evaluate(() => scrollTo(0, 0));
    await you.press(digit);
    await expect.poll(async () => (await you.digits())[cell]).toBe(`${digit}`);
  }
});
