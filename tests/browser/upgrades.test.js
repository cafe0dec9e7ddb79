// An owner's copies of the first release's templates and styles, around today's scripts.

import { cpSync } from "node:fs";
import { join } from "node:path";
import { test as base, expect } from "./support/fixtures.js";
import { REPOSITORY, build } from "./support/product.js";
import { daily } from "./support/puzzles.js";
import { copyOfSite, sharedSite } from "./support/sites.js";
import { cellSays, pressInDrawer, toolbar } from "./support/tools.js";

function siteWithOldTheme() {
  const root = copyOfSite();
  cpSync(join(REPOSITORY, "tests/cli/41ec14b/theme"), root, { recursive: true });
  return build(root);
}

const test = base.extend({
  server: async ({ serve }, use) => use(await serve({ "/": sharedSite("old-theme", siteWithOldTheme) })),
});

/** The pixels between the last cell and the board's bottom edge. */
async function spareHeight(you) {
  const [board, cell] = await Promise.all([you.part("board").boundingBox(), you.cells.last().boundingBox()]);
  return Math.abs(board.y + board.height - cell.y - cell.height);
}

for (const puzzle of [daily("sudoku", "gentle"), daily("calcudoku", "easy")]) {
  test(`under the first release's theme, ${puzzle.path} fills its board and can be finished`, async ({
    you,
  }) => {
    await you.resume(puzzle, { leaving: 3 });
    await you.hint.click();
    await you.hint.click();
    await expect(you.page.locator(".board .pattern").first()).toBeVisible();
    await expect.poll(() => spareHeight(you)).toBeLessThan(1);
    await you.finishByHints();
    await you.says("Solved");
  });
}

test("under the first release's theme, a Killer's cages are thin, and it can be finished", async ({
  you,
}) => {
  await you.resume(daily("killer", "easy"), { leaving: 3 });
  await expect(you.page.locator(".dashes")).toHaveCSS("stroke-width", "1px");
  await you.finishByHints();
});

test("under the first release's theme, drills start and a pasted puzzle is graded", async ({ you }) => {
  await you.visit("sudoku/techniques/x-wing/");
  await you.button("Start the drills").click();
  await you.says("Drill 1 of 5");
  await you.visit("your-puzzle/");
  await you.page.getByRole("textbox").fill(daily("calcudoku", "easy").puzzle);
  await you.part("examine").click();
  await expect(you.part("verdict")).toContainText("one solution");
});

test("under the first release's theme, tools that an imported record turned on work, and can be hidden", async ({
  you,
}) => {
  await you.store("sudoku", { settings: { showTools: true } });
  await you.open(daily("sudoku", "gentle").path);
  const [cell] = await you.emptyCells();
  await you.cells.nth(cell).click();
  await you.button("Colour").click();
  await you.button("1, blue stripes").click();
  await pressInDrawer(you, "Hide tools");
  await expect(toolbar(you)).toBeHidden();
  await you.reload();
  await cellSays(you, cell, /coloured blue stripes/);
  await expect(you.page.locator(".board .swatch")).toBeVisible();
  await expect.poll(() => spareHeight(you)).toBeLessThan(1);
});
