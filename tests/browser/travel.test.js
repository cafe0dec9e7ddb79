// What stays with a game on the way to a lesson, to its givens, and over a deployment.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "./support/fixtures.js";
import { INKALA } from "./support/hard-puzzles.js";
import { daily, own } from "./support/puzzles.js";
import { oneLevelDist } from "./support/sites.js";
import { storedSave } from "./support/tools.js";

const gentle = daily("sudoku", "gentle");

async function toLessonAndBack(you) {
  const [message, labels] = [await you.status.textContent(), await you.labels()];
  await you.status.getByRole("link").first().click();
  await expect(you.page).toHaveURL(/techniques/);
  await you.page.goBack();
  await expect(you.status).toHaveText(message);
  await you.hasLabels(labels);
}

test("Back from a lesson returns to the hint, at its step, and counts it once", async ({ you }) => {
  const expert = daily("calcudoku", "expert");
  await you.open(expert.path);
  await you.hintUntil(/The next digit takes/);
  await toLessonAndBack(you);
  await you.hintUntil(/Step 2 of/);
  const { hints } = await storedSave(you, expert);
  await toLessonAndBack(you);
  await you.page.goForward();
  await you.page.goBack();
  await you.says(/Step 2 of/);
  await you.hintUntil(/^r\dc\d is/);
  const digits = await you.digits();
  await you.reload();
  await you.hasDigits(digits);
  await expect(you.hint).toHaveAttribute("data-presses", "0");
  expect((await storedSave(you, expert)).hints).toBe(hints);
});

test("Back from a lesson returns to the walkthrough, unless it was closed", async ({ you }) => {
  await you.open(gentle.path);
  await you.choose("Walkthrough");
  await you.says("counts as help");
  await you.press("]", "]", "]");
  await you.says(/Step 3 of/);
  await toLessonAndBack(you);
  await you.button("Back to my game").click();
  await you.hasDigits(gentle.puzzle);
  await you.reload();
  await you.hint.click();
  await you.says("Look for this");
});

test("Show it on the board waits for a slow search", async ({ you }) => {
  await you.visit("your-puzzle/");
  await you.page.getByRole("textbox").fill(`:0000:x:${INKALA.replace("8..", "8+1.")}:::`);
  await you.part("examine").click();
  await you.link("Show it on the board").waitFor();
  const release = await you.holdBack("**/workers/upper.js");
  await you.link("Show it on the board").click();
  await you.says("Looking for the next step");
  release();
  await expect(you.hint).toHaveAttribute("data-presses", "2");
});

test("play goes on after the givens are edited, with its time and with candidates that are whole", async ({
  you,
}) => {
  // One given too many has been typed in.
  const [extra, entered] = [...gentle.puzzle].flatMap((given, cell) => (given === "." ? cell : []));
  const typed = own(gentle.puzzle.replace(".", gentle.solution[extra]));
  await you.open(typed.path);
  await you.fillCandidates();
  await you.enter(entered, gentle.solution[entered]);
  await you.page.clock.runFor(70_000);
  await you.choose("Edit the givens");
  await you.button("Blank").waitFor();
  await you.hasDigits(typed.puzzle);
  await you.enter(extra, "Delete");
  await you.button("Check this puzzle").first().click();
  await you.link("Play it").click();
  await you.says("have moved to the edited puzzle");
  await you.hasDigits([...gentle.puzzle].with(entered, gentle.solution[entered]).join(""));
  expect(await you.seconds()).toBeGreaterThanOrEqual(70);
  const notes = await you.notes();
  await you.fillCandidates();
  await expect.poll(async () => (await you.notes())[extra]).not.toBe("");
  expect((await you.notes()).with(extra, "")).toEqual(notes);
});

for (const serviceWorkers of ["allow", "block"]) {
  test(`a tab left open over a deployment takes it at the next puzzle, with workers set to ${serviceWorkers}`, async ({
    serve,
    player,
  }) => {
    const [before, after] = [oneLevelDist(4), oneLevelDist(5)];
    const server = await serve({ "/": before });
    const you = await player({ url: server.url, serviceWorkers });
    if (serviceWorkers === "allow") await you.install();
    await you.open("calcudoku/");
    await you.enter((await you.emptyCells())[0], 1);
    const digits = await you.digits();
    server.mounts["/"] = after;
    await you.page.clock.fastForward("24:00:00");
    await you.hasDigits(digits);
    await you.link("Today’s puzzle is ready.").click();
    await expect(you.cells).toHaveCount(25);
    await expect(you.page).toHaveURL(/date=2027-03-11$/);
    await you.page.goBack();
    await you.hasDigits(digits);
  });
}

test("a tab that cannot save keeps its version, and with it its games", async ({ serve, player }) => {
  const server = await serve({ "/": oneLevelDist(4) });
  const script = () => Object.defineProperty(window, "localStorage", { get: () => JSON.parse("denied") });
  const you = await (await player({ url: server.url, script })).open("calcudoku/");
  await you.enter((await you.emptyCells())[0], 1);
  const digits = await you.digits();
  const newer = readFileSync(join(oneLevelDist(5), "calcudoku/index.html"));
  server.override = (path) => path === "/calcudoku/" && { body: newer };
  await you.page.clock.fastForward("24:00:00");
  await you.link("Today’s puzzle is ready.").click();
  await expect.poll(you.digits).not.toBe(digits);
  await you.page.goBack();
  await you.hasDigits(digits);
});
