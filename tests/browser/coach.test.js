// The progress page's suggestion and techniques, from real play.

import { expect, test } from "./support/fixtures.js";
import { PHONE, jsonLines, layoutShift } from "./support/product.js";
import { DATE, NOON, daily, own, saveOf, stepsOf, storageKey } from "./support/puzzles.js";

const listed = (you, name) => you.part("techniques").locator(`dt:text-is("${name}") + dd a`);
const recordOf = async (you) =>
  JSON.parse((await you.stored())[storageKey(you.url, "sudoku", "techniques")] ?? "{}");

const allRungsOf = ({ puzzle }) => Object.keys(jsonLines(["grade", "--full", "-"], puzzle)[0].rungs).sort();

/** The Tough Sudokus of 30 days, each with its date. */
function monthOfTough() {
  const days = jsonLines(["bank", "schedule", "--from", DATE, "--days", "30"]);
  return days
    .filter(({ game, level }) => game === "sudoku" && level === "tough")
    .map(({ puzzle, date }) => ({
      ...own(puzzle),
      date,
      id: `tough/${date}`,
      path: `sudoku/#level=tough&date=${date}`,
    }));
}

/** The fields of a save in which the ladder's next step is the puzzle's last use of the rung. */
function stuckAt(rung, { puzzle, solution }) {
  const steps = stepsOf(puzzle);
  const index = steps.findLastIndex((step) => step.rung === rung);
  const struck = [...solution].map(() => 0);
  for (const [row, column, digit] of steps.slice(0, index).flatMap(({ strike }) => strike))
    struck[row * 9 + column - 10] |= 1 << (digit - 1);
  return { struck, leaving: steps.slice(index).flatMap(({ place }) => place).length };
}

test("after a month with hints for pointing, the page suggests pointing @slow", async ({ player }) => {
  test.slow();
  const you = await player(PHONE);
  const month = monthOfTough();
  const needingIt = (days) => days.filter(({ rungs }) => rungs.pointing);
  const withHints = [...needingIt(month.slice(0, -5)).slice(0, 3), ...needingIt(month.slice(-5)).slice(-4)];
  expect([month.length, withHints.length]).toEqual([30, 7]);

  for (const puzzle of month) {
    const noon = new Date(`${puzzle.date}T12:00Z`);
    await you.page.clock.setSystemTime(noon);
    const isStuck = withHints.includes(puzzle);
    await you.resume(puzzle, { ...(isStuck && stuckAt("pointing", puzzle)), played: +noon, ms: 400_000 });
    if (isStuck) {
      await you.hint.click();
      await you.says("Look for this: Pointing");
    }
    await you.fill(puzzle.solution);
    await you.says("Solved");
  }

  await you.visit("progress/");
  const suggestion = you.part("suggestion");
  await expect(suggestion).toContainText("You took a hint for Pointing in 4 of your last 5 Tough puzzles.");
  await expect(listed(you, "Took a hint")).toHaveText(["Pointing"]);
  await expect(listed(you, "Met")).toContainText(["Hidden single", "Pointing", "Claiming"]);
  await expect(suggestion.getByRole("link", { name: "Practise this" })).toHaveAttribute(
    "href",
    `${you.url}sudoku/#practise=pointing`,
  );
  await suggestion.getByRole("link", { name: "Read the lesson" }).click();
  await expect(you.page.getByRole("heading", { level: 1 })).toHaveText("Pointing");
  await expect(you.link("Practise this")).toHaveJSProperty("href", `${you.url}sudoku/#practise=pointing`);
});

test("a new player is given a first step, and a run without help leads to the next level", async ({
  player,
}) => {
  const you = await player(PHONE);
  await you.visit("progress/");
  await expect(you.part("suggestion")).toContainText("Start here: Full house");
  await expect(you.part("techniques")).toContainText("will appear here");
  expect(await layoutShift(you.page)).toBe(0);

  const result = [300, 0, 0, 0, 0, Date.parse(NOON) / 60_000 - 60, 0];
  await you.store("sudoku", { "solved:gentle/": { 11: result, 12: result, 13: result } });
  await you.visit("progress/");
  await expect(you.part("suggestion")).toContainText("no help in the last 3 Gentle puzzles that you solved");
  await expect(you.link("Lesson: Naked pair")).toHaveAttribute("href", /techniques\/naked-pair\/$/);
  await you.link("Play today’s Moderate").click();
  await expect(you.page).toHaveURL(`${you.url}sudoku/#level=moderate&date=${DATE}`);
});

test("a finish records the upper ladder's techniques too", async ({ you }) => {
  const puzzle = daily("sudoku", "diabolical");
  await (await you.resume(puzzle)).fill(puzzle.solution);
  await expect.poll(async () => (await recordOf(you)).met?.sort()).toEqual(allRungsOf(puzzle));
});

test("a finish whose tab closed before its script came is taken up by the progress page", async ({ you }) => {
  const puzzle = daily("sudoku", "diabolical");
  const save = saveOf(puzzle, { hints: 1, assisted: true, hintedRungs: ["x-wing"] });
  await you.store("sudoku", { [`game:${puzzle.id}`]: save });
  await you.holdBack("**/js/game/finish.js");
  await (await you.open(puzzle.path)).fill(puzzle.solution);
  await you.says("Solved");
  expect(await recordOf(you)).toEqual({});

  await you.visit("progress/");
  await expect(you.part("suggestion")).toContainText("a hint for X-wing in your last Diabolical puzzle.");
  await expect(listed(you, "Met")).toHaveCount(allRungsOf(puzzle).length);
});
