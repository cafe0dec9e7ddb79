import { Key } from "selenium-webdriver";
import { numbered, reasonIn, stepsOf } from "../browser/support/puzzles.js";
import { expect, test } from "./support/fixtures.js";

const [sudoku, calcudoku] = [numbered("sudoku", "gentle", 1), numbered("calcudoku", "normal", 1)];

for (const puzzle of [sudoku, calcudoku]) {
  const { game, solution } = puzzle;

  test(`${game} is solved by clicks, keys and hints, and a reload keeps the game`, async ({ you }) => {
    await you.resume(puzzle, { leaving: 5 });
    const [clicked, typed, noted, ...rest] = await you.emptyCells();
    await you.clickCell(clicked);
    await you.click(`${solution[clicked]},`);
    await you.enter(typed, solution[typed]);
    await you.enter(noted, "n", solution[noted], "n");
    await expect.poll(you.emptyCells).toEqual([noted, ...rest]);
    await expect.poll(async () => (await you.notes())[noted]).toBe(solution[noted]);

    const labels = await you.labels();
    await you.reload();
    await you.hasLabels(labels);
    await you.click("Hint");
    await you.says(/Look for this|The next digit takes/);
    await you.finishByHints();
    await you.hasDigits(solution);
  });
}

test("home leads to today's puzzle, and then offers to resume it", async ({ you }) => {
  await you.visit("");
  await you.says(/\d{4}/, "date");
  await you.click("Moderate");
  await you.says("Sudoku · Moderate", "caption");
  const [cell] = await you.emptyCells();
  await you.enter(cell, 1);
  await expect.poll(you.emptyCells).not.toContain(cell);
  await you.visit("");
  await you.says("Resume", "sudoku-level-moderate");
});

test("a drill can be done", async ({ you }) => {
  await you.visit("sudoku/techniques/hidden-single/");
  await you.click("Start the drills");
  await you.says("Drill 1 of 5");
  const [[text, index]] = JSON.parse(
    await you.evaluate(() => document.querySelector("[data-drills]").dataset.drills),
  );
  const [[row, column, digit]] = stepsOf(text)[index].place;
  await you.enter(row * 9 + column - 10, digit);
  await you.says(/^Right\. /);
  await you.click("Next drill");
  await you.says("Drill 2 of 5");
});

test("a pasted puzzle is graded and played", async ({ you }) => {
  await you.open("your-puzzle/");
  await you.type("paste", sudoku.puzzle);
  await (await you.evaluate(() => document.querySelector("[data-part=examine]"))).click();
  await you.says("This Sudoku has one solution. It is grade 1", "verdict");
  await you.click("Play it");
  await you.hasDigits(sudoku.puzzle);
  await you.says("has one solution");
});

test("a walkthrough goes forward and back, and leaves the game as it was", async ({ you }) => {
  await you.resume(calcudoku, { leaving: 5 });
  const [labels, steps] = [await you.labels(), stepsOf(calcudoku.puzzle)];
  await you.click("Menu");
  await you.click("Walkthrough");
  await you.says("counts as help");
  await you.click("Next");
  await you.says(reasonIn(steps[0].sentence));
  await you.click("Next");
  await you.says(reasonIn(steps[1].sentence));
  await you.click("Back");
  await you.says(reasonIn(steps[0].sentence));
  await you.click("Back to my game");
  await you.hasLabels(labels);
});

test("after one visit and with the server stopped, hints finish each game", async ({ you, server }) => {
  await you.install();
  await server.stop();
  for (const puzzle of [sudoku, calcudoku]) {
    await you.resume(puzzle, { leaving: 2 });
    await you.finishByHints();
    await you.hasDigits(puzzle.solution);
  }
});

test("scrolling down draws the panels, and reports no failed download", async ({ you }) => {
  await you.open(sudoku.path);
  await you.evaluate(() => scrollTo(0, document.body.scrollHeight));
  await expect.poll(() => you.evaluate(() => document.body.textContent)).toMatch(/Current streak/);
  await expect.poll(() => you.text("status")).not.toMatch(/did not load/);
});

test("the first press of Copy link copies", async ({ you }) => {
  await you.open(sudoku.path);
  await you.click("Menu");
  await you.click("Copy link");
  await you.says("Copied");
  await you.open("your-puzzle/");
  await you.type("paste", Key.chord(Key.CONTROL, "v"));
  await expect
    .poll(() => you.evaluate(() => document.querySelector("textarea").value))
    .toBe(you.url + sudoku.path);
});

test("the page uses the module that it preloads", async ({ you, server }) => {
  // The offline copy would ask for it too.
  server.missing = (path) => path.endsWith("/sw.js");
  await you.open(sudoku.path);
  await you.click("Hint");
  await you.says("Look for this");
  expect(server.requests.filter((path) => path.endsWith("sudoku.wasm"))).toHaveLength(1);
});
