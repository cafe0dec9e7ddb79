// Calcudoku cages that do not show their operation.

import { expect, test } from "./support/fixtures.js";
import { own } from "./support/puzzles.js";
import { cellSays } from "./support/tools.js";

/** Cells 12 and 13 make 2, and cells 2, 5 and 6 make 4. */
const puzzle = own("4:a__a_a4_3a_aa,u4u4u1u5u1u7u2");

test("the clue has a question mark, and the line names the operations that its size allows", async ({
  you,
}) => {
  await you.open(puzzle.path);
  await expect(you.page.locator(".clue")).toHaveText(["4?", "4?", "1?", "5?", "1?", "7?", "2?"]);
  await cellSays(you, 13, "Row 4, column 2, empty, 2? cage");
  await you.enter(13);
  await expect(you.part("cage")).toHaveText("2?: one of + − × ÷ makes 2.");
  await you.enter(5);
  await expect(you.part("cage")).toHaveText("4?: + or × makes 4 from 3 cells.");
});

test("a full cage is in conflict only if no operation makes its target", async ({ you }) => {
  await you.open(puzzle.path);
  for (const [cells, digits, isMet] of [
    [[12, 13], [1, 3], true],
    [[12, 13], [2, 1], true],
    [[12, 13], [1, 4], false],
    [[2, 5, 6], [1, 1, 2], true],
    [[2, 5, 6], [2, 2, 1], true],
    [[2, 5, 6], [1, 1, 3], false],
  ]) {
    for (const [index, cell] of cells.entries()) await you.enter(cell, digits[index]);
    await cellSays(you, cells[0], new RegExp(`, ${digits[0]}, \\d\\? cage${isMet ? "" : ", conflict"}$`));
    for (const cell of cells) await you.enter(cell, "Backspace");
  }
});

test("each combination has its own sign", async ({ you }) => {
  await you.open(puzzle.path);
  await you.enter(0);
  await you.button("Combinations").click();
  await expect(you.page.getByRole("toolbar").getByRole("button")).toHaveText(["1+3", /^(1×4|4÷1)$/]);
  await you.says(/It can be 1\+3 or (1×4|4÷1)\./);
});

test("hints name the cage with its question mark, and finish the puzzle", async ({ you }) => {
  await you.open(puzzle.path);
  await you.hintUntil(/the \d\? cage at r\dc\d/);
  await you.finishByHints();
  await you.hasDigits(puzzle.solution);
});
