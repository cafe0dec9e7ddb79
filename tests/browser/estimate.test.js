// What the page says of a puzzle's effort before it is begun.

import { expect, test } from "./support/fixtures.js";
import { jsonLines } from "./support/product.js";
import { bank, daily, numbered, own } from "./support/puzzles.js";

const graded = (texts) => jsonLines(["grade", "--full", "-"], texts.join("\n"));
const effortOf = ({ puzzle }) => graded([puzzle])[0].effort;
const efforts = (game, level) => graded(bank(game, level)).map(({ effort }) => effort);
const [gentle, tough] = [daily("sudoku", "gentle"), daily("sudoku", "tough")];

test("a Sudoku says its minutes until the first move, even after a long look and a reload", async ({
  you,
}) => {
  const minutes = `About ${Math.round(effortOf(tough))} minutes. Put 1 to 9`;
  await you.open(tough.path);
  await you.says(minutes);
  await you.button("Pause").click();
  await you.page.locator(".curtain").getByRole("button").click();
  await you.reload();
  await you.says(minutes);
  await you.enter((await you.emptyCells())[0], 1);
  await expect(you.status).not.toContainText("minutes");
});

test("the third solve without help brings the player's own pace, at every level", async ({ you }) => {
  const usual = efforts("sudoku", "gentle").sort((a, b) => a - b)[125];
  const minutes = 4;
  // The clock runs while the test plays, so the median is the stored result, and far from the other two.
  const seconds = (times) => Math.round((times * usual * 60 * minutes) / effortOf(tough));
  const result = (times, assisted = 0) => [seconds(times), 0, 0, assisted, 0, 3e7, 0];
  await you.store("sudoku", { "solved:gentle/2027-02-": { 10: result(1), 11: result(9, 1) } });
  async function solve(puzzle, times) {
    await (await you.resume(puzzle, { ms: seconds(times) * 1000 })).fill(puzzle.solution);
    await you.button("Share").waitFor();
    await you.open(tough.path);
  }
  await solve(gentle, 0.25);
  await you.says(`About ${Math.round(effortOf(tough))} minutes. `);
  await solve(daily("sudoku", "gentle", "2027-03-09"), 3);
  await you.says(`About ${minutes} minutes at your pace.`);
});

test("a player who hides the clock is not given a time", async ({ you }) => {
  await you.store("sudoku", { settings: { showClock: false } });
  await you.open(gentle.path);
  await you.says(/^Put 1 to 9/);
});

test("a fresh puzzle past the standard ladder has its minutes when it comes by a link", async ({ you }) => {
  const [text] = bank("sudoku", "diabolical");
  await you.open(`sudoku/#level=diabolical&puzzle=${text}`);
  await you.says(`About ${Math.round(effortOf(own(text)))} minutes.`);
});

test("a Killer is only lighter or heavier than usual for its level", async ({ you }) => {
  const all = efforts("killer", "easy");
  const sorted = [...all].sort((a, b) => a - b);
  for (const [place, opening] of [
    [80, /^Lighter than usual\. Put/],
    [125, /^Put 1 to 9/],
    [170, /^Heavier than usual\. Put/],
  ]) {
    await you.open(numbered("killer", "easy", all.indexOf(sorted[place]) + 1).path);
    await you.says(opening);
  }
});
