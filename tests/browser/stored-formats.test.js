// What earlier releases stored opens whole. Each file in `stored/` is as that release exported it.

import { readFileSync } from "node:fs";
import { expect, test } from "./support/fixtures.js";
import { importRecord } from "./support/record.js";
import { cellSays } from "./support/tools.js";

const recordOf = (release) => readFileSync(new URL(`stored/${release}.json`, import.meta.url));
const KILLER = "killer/#puzzle=2x2k:p,b______b_a_a_aaa,9b4_4_6_3d6_8c";

test("a record of 41ec14b opens whole", async ({ you }) => {
  await you.open("calcudoku/#level=easy&number=7");
  await importRecord(you, recordOf("41ec14b"));
  await expect(you.part("record-easy")).toContainText("Solved 4 Best 1:00 Median 1:30");
  await expect(you.page.getByText(/Current streak/)).toHaveText("Current streak: 2. Longest: 2.");
  await you.open("calcudoku/");
  await expect(you.cells.nth(0)).toHaveAccessibleName("Row 1, column 1, 4, 4× cage");
  await expect(you.cells.nth(1)).toHaveAccessibleName("Row 1, column 2, empty, notes 1 3, 4× cage");
  expect(await you.seconds()).toBeGreaterThanOrEqual(83);
  await you.press("Control+y", "Control+z", "Control+z", "Control+z");
  await you.hasDigits(".".repeat(16));
});

test("a record of 48716d2 opens whole, with all that the tools stored", async ({ you }) => {
  await you.open("calcudoku/");
  await importRecord(you, recordOf("48716d2"));
  await expect(you.part("record-easy")).toContainText("Solved 1");
  await you.open(KILLER);
  await cellSays(you, 0, /^Row 1, column 1, 2, 9 cage, since the savepoint$/);
  await cellSays(you, 1, /empty, notes 3, 9 cage, 3 in blue disc/);
  await cellSays(you, 2, /empty, 9 cage, corners 4/);
  await cellSays(you, 5, /empty, 6 cage, coloured orange dots/);
  await you.cells.first().focus();
  await you.button("Combinations").click();
  await expect(you.page.locator("[data-command=cross][aria-pressed=true]")).toHaveText(["2+3+4"]);
  await cellSays(you, 3, /can take 1$/);

  await you.enter(0, "Control+y");
  await you.hasDigits("2.............1.");
  await you.press("r");
  await you.hasDigits(".".repeat(16));
  await you.hasNotes({ 1: "23" });
  await cellSays(you, 2, /corners 2 4/);
  await you.press(...Array(12).fill("Control+z"));
  await you.hasNoNotes();
  await expect(you.button("Undo")).toBeDisabled();
});

test("a link with progress from 48716d2 opens whole", async ({ you }) => {
  await you.open(`${KILLER}&progress=1E2IkQf22Q5KsyZfsoj4`);
  await you.hasDigits("2...............");
  await you.hasNotes({ 1: "3" });
  await cellSays(you, 2, /corners 4$/);
});
