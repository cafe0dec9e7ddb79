// A site that turns off some of the help.

import { expect, test } from "./support/fixtures.js";
import { buildSite } from "./support/languages.js";

const SETTINGS = `turn_off = ["hint", "reveal", "check"]
[sudoku]
levels = [{ id = "mini", grade = 1, size = 4, dailies = 2 }]
[calcudoku]
enabled = false`;

test("with Hint, Reveal and Check off, no button, key or link gives them", async ({ serve, player }) => {
  const you = await player({ url: (await serve({ "/": buildSite(SETTINGS) })).url });
  await you.open("sudoku/");
  await you.openDialog("menu");
  const commands = await you.page
    .locator("[data-command]")
    .evaluateAll((all) => all.map((each) => each.dataset.command));
  expect(commands).toEqual(expect.arrayContaining(["undo", "restart"]));
  for (const command of ["hint", "reveal", "check", "rewind", "walkthrough"])
    expect(commands).not.toContain(command);
  await you.button("Keys").press("Enter");
  await expect(you.page.locator(".keys").first()).toContainText("Pause");
  await expect(you.page.locator(".keys").first()).not.toContainText(/Hint|Check/);
  await you.closeDialog();

  const empty = await you.emptyCells();
  await you.enter(empty[0], "h", "h", "h", "Enter");
  for (const cell of empty) await you.enter(cell, 1);
  await expect(you.status).toHaveText("The grid is full, but something is not right.");
  const [save] = Object.values(await you.stored())
    .map((text) => JSON.parse(text))
    .filter(({ digits }) => digits);
  expect(save).toMatchObject({ hints: 0, checks: 0, assisted: false });

  // A lesson is not the class's puzzle.
  await you.open("sudoku/techniques/hidden-single/#drills_");
  await you.button("Show me").click();
  await you.says("is the only cell left");
});
