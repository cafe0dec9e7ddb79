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
  await you.choose("Walkthrough");
  await expect(you.button("Back to my game")).toBeInViewport();
  await you.page.evaluate(() => {
    window.pressed = [];
    document
      .querySelector(".desk")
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
  await you.choose("Walkthrough");
  await you.says("counts as help");
  await you.hasLabels(board);
  expect(await isAssisted()).toBe(false);

  await you.press("]", "]");
  await you.says(`2 of ${steps.length}`);
  expect(await isAssisted()).toBe(true);
  await expect(await you.openDialog("menu")).not.toContainText(
    /Restart|Fill in|Reveal|last correct|Walkthrough/,
  );
  await you.closeDialog();
  await you.press("p", 1, "Control+z");
  await you.choose("Copy link");
  await you.says(new RegExp(`^Copied\\. .* Step 2 of ${steps.length}`));
  await you.press(...Array(steps.length).fill("]"));
  await you.says("That completes the grid");
  await you.hasDigits(easy.solution);
  await you.button("Back to my game").click();
  await you.hasLabels(board);
});

test("a solved board has no button that would do nothing", async ({ you }) => {
  await (await you.resume(easy)).fill(easy.solution);
  await expect(you.button("Share")).toBeVisible();
  await you.openDialog("menu");
  await expect(you.button("Restart")).toBeVisible();
  await expect(you.page.locator(".game [aria-disabled=true]:visible")).toHaveCount(0);
});

test("keys leave the board alone while Settings is open, and reach it after", async ({ you }) => {
  await you.open(gentle.path);
  const [cell] = await you.emptyCells();
  await you.openDialog("settings");
  await you.page.getByLabel("Show the clock").press("1");
  await you.closeDialog();
  await you.hasDigits(gentle.puzzle);
  await you.press(2);
  await expect.poll(async () => (await you.digits())[cell]).toBe("2");
});

test("a double tap on Menu or on one of its items presses nothing else", async ({ player }) => {
  const you = await (await player(PHONE)).resume(gentle, { leaving: 5 });
  await doubleTap(you, you.button("Menu"), you.page.getByRole("dialog"));
  await you.page.clock.runFor(1000);
  await expect(you.page.getByRole("dialog")).toBeVisible();
  await doubleTap(you, you.button("Restart"), you.status.getByText("Restarted"));
  await you.page.clock.runFor(1000);
  await you.hasDigits(gentle.puzzle);
  await you.says("Restarted");
});
