// The picker: levels, numbers and the calendar.

import { expect, test } from "./support/fixtures.js";
import { buildSite } from "./support/languages.js";
import { controlFaults, layoutFaults } from "./support/layout.js";
import { PHONE } from "./support/product.js";
import { daily, numbered } from "./support/puzzles.js";

const result = (late = 0) => [60, 0, 0, 0, late, 1, 0];

test("a number is taken as people type it, and one that is not there is explained", async ({ you }) => {
  await you.open("sudoku/#level=tough");
  await you.openPicker();
  const box = you.page.getByLabel("No.", { exact: true });
  for (const text of ["", "0", "251", "-3", "1.5", "twelve"]) {
    await box.fill(text);
    await box.press("Enter");
    await expect(you.page.getByRole("alert"), text).toContainText("The numbers run from 1 to 250.");
  }
  await you.closeDialog();
  await you.hasDigits(daily("sudoku", "tough").puzzle);
  for (const [text, number] of Object.entries({ " 7 ": 7, "#12": 12, "No. 250": 250, "３": 3 })) {
    await you.openPicker();
    await box.fill(text);
    await box.press("Enter");
    await you.hasDigits(numbered("sudoku", "tough", number).puzzle);
  }
});

test("the calendar shows the streak across levels, and this level's own marks", async ({ you }) => {
  await you.store("sudoku", {
    "solved:gentle/2027-03-": { "05": result(1), "09": result() },
    "solved:tough/2027-03-": { "08": result(), 10: result() },
  });
  await you.open("sudoku/#level=gentle");
  const picker = await you.openPicker();
  await expect(picker.locator("[data-streak]")).toHaveText(["8", "9", "10"]);
  for (const name of [
    "March 5, 2027, solved late",
    "March 8, 2027, counts for a streak",
    "March 9, 2027, solved, counts for a streak",
    "Tough, solved",
  ])
    await expect(you.link(name)).toBeVisible();
  await expect(picker).toContainText("Current streak: 3.");

  await expect(you.button("Later ›")).toBeDisabled();
  await you.button("‹ Earlier").click();
  await you.link("February 28, 2027").click();
  await you.hasDigits(daily("sudoku", "gentle", "2027-02-28").puzzle);
  await expect(await you.openPicker()).toContainText("February 2027");
  await you.page.goBack();
  await expect(picker).toHaveCount(0);
});

test("a dozen levels with long names fit a phone", async ({ player, serve }) => {
  const levels = Array.from(
    { length: 12 },
    (_, index) => `{ id = "l${index}", name = "Sunday special ${index}", grade = 1, size = 6 }`,
  );
  const site = buildSite(`calcudoku.enabled = false\nsudoku = { dailies = 2, levels = [${levels}] }`);
  const you = await (await player({ ...PHONE, url: (await serve({ "/": site })).url })).open("sudoku/");
  await expect((await you.openPicker()).locator(".levels a")).toHaveCount(12);
  expect([...(await layoutFaults(you.page)), ...(await controlFaults(you.page))]).toEqual([]);
  await you.page.getByRole("dialog").getByRole("link", { name: "Sunday special 11" }).tap();
  await expect(you.part("level")).toHaveText("Sunday special 11");
  expect([...(await layoutFaults(you.page)), ...(await controlFaults(you.page))]).toEqual([]);
});
