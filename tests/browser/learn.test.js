import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "./support/fixtures.js";
import { fullStepsOf } from "./support/hard-puzzles.js";
import { dist, gridpress, jsonLines } from "./support/product.js";
import { daily, own, reasonIn, stepsOf } from "./support/puzzles.js";

const lessonsOf = (game) =>
  readdirSync(join(dist(), game, "techniques")).filter((name) => name !== "index.html");

async function startDrills(you, game, rung) {
  await you.visit(`${game}/techniques/${rung}/`);
  await you.button("Start the drills").click();
  await you.says("Drill 1 of");
  return JSON.parse(await you.page.locator("[data-drills]").getAttribute("data-drills"));
}

/** One that places, one that strikes, and one of the upper ladder. `lessons.test.js` has them all. */
const DRILLED = ["hidden-single", "x-wing", "xy-chain"];

for (const game of ["sudoku", "calcudoku"]) {
  test(`offline, every ${game} lesson is there, and drills of each kind can be done`, async ({
    offlinePlayer,
  }) => {
    const you = await offlinePlayer();
    const statusOf = (paths) => Promise.all(paths.map(async (path) => (await fetch(path)).status));
    const paths = lessonsOf(game).map((rung) => `${game}/techniques/${rung}/`);
    expect(await you.page.evaluate(statusOf, paths)).toEqual(paths.map(() => 200));
    for (const rung of DRILLED) {
      const [[text, index]] = await startDrills(you, game, rung);
      const [{ place, strike }, size] = [fullStepsOf(text)[index], Math.sqrt(await you.cells.count())];
      for (const [row, column, digit] of [...place, ...strike])
        await you.enter((row - 1) * size + column - 1, digit);
      await you.says(/^Right\. /);
      await you.button("Next drill").click();
      await you.says("Drill 2 of 5");
    }
  });

  test(`offline, a ${game} walkthrough goes forward, back and to the hardest step, and leaves the game as it was`, async ({
    offlinePlayer,
  }) => {
    const level = game === "sudoku" ? "fiendish" : "expert";
    const you = await (await offlinePlayer()).open(`${game}/#level=${level}`);
    const steps = stepsOf(daily(game, level).puzzle);
    const [cell] = await you.emptyCells();
    await you.enter(cell, 1);
    await expect.poll(you.emptyCells).not.toContain(cell);
    const board = await you.labels();
    await you.choose("Walkthrough");
    await you.button("Next").click();
    await you.says(`1 of ${steps.length}`);
    await you.button("Hardest step").click();
    await you.says(/wing|Swordfish|Cage claiming|Band total|Parity|Cage clash/);
    const at = +/Step (\d+)/.exec(await you.status.textContent())[1];
    await you.button("Back").click();
    await you.button("Next").focus();
    for (const step of steps.slice(at - 2)) {
      await you.says(reasonIn(step.sentence));
      await you.press("Enter");
    }
    await you.says("That completes the grid");
    await you.button("Back to my game").click();
    await you.hasLabels(board);
  });
}

test("a wrong try in a drill is told why, and any valid instance is accepted", async ({ you }) => {
  const [[puzzle, index]] = await startDrills(you, "sudoku", "naked-pair");
  const [{ solution }] = jsonLines(["grade", "-"], puzzle);
  const [notes, digits] = [await you.notes(), await you.digits()];
  const struck = [...notes.entries()].flatMap(([cell, own]) =>
    digits[cell] === "."
      ? [..."123456789"]
          .filter((digit) => !own.includes(digit))
          .map((digit) => `r${Math.floor(cell / 9) + 1}c${(cell % 9) + 1}:${digit}`)
      : [],
  );
  const instances = jsonLines(["steps", "-", "--rung", "naked-pair", "--strike", struck.join()], digits)[0]
    .steps;
  expect(instances[0].strike).toEqual(stepsOf(puzzle)[index].strike);
  const cellOf = ([row, column]) => row * 9 + column - 10;
  const targets = instances.flatMap((step) => step.strike.map(cellOf));
  const cell = notes.findIndex((own, each) => own && !targets.includes(each));
  for (const [where, digit, why] of [
    [digits.search(/\d/), 1, "already filled"],
    [cell, [..."123456789"].find((each) => !notes[cell].includes(each)), "is not a candidate"],
    [cell, solution[cell], "is the answer"],
    [cell, notes[cell].replace(solution[cell], "")[0], "this technique does not show it"],
  ]) {
    await you.enter(where, digit);
    await you.says(why);
  }
  for (const strike of instances.at(-1).strike) await you.enter(cellOf(strike), strike[2]);
  await you.says(/^Right\. /);
});

async function paste(you, text, verdict) {
  await you.page.getByLabel("Paste a puzzle").fill(text);
  await you.part("examine").click();
  await expect(you.part("verdict")).toContainText(verdict);
}

const SUDOKU = gridpress(["generate", "sudoku", "--grade", "2", "--count", "1", "--seed", "900000"]).trim();
const MAP = "AABC\nDBBC\nDEEF\nGGFF\n\nA 4x\nB 4x\nC 1-\nD 5+\nE 1-\nF 7+\nG 2-";

for (const [game, text, verdict] of [
  [
    "Sudoku",
    `From the paper\n${SUDOKU.replace(/.{9}/g, "$&\n")}`,
    /This Sudoku has one solution\. It is grade 2/,
  ],
  ["Calcudoku", MAP, /This Calcudoku has one solution\. It is grade \d/],
]) {
  test(`offline, a ${game} is pasted, played and shared`, async ({ offlinePlayer, player }) => {
    const you = await offlinePlayer({ permissions: ["clipboard-read", "clipboard-write"] });
    await you.open("your-puzzle/");
    await paste(you, text, verdict);
    await you.page.getByRole("link", { name: "Play it" }).click();
    await you.button("Menu").waitFor();
    await you.says("has one solution");
    await you.choose("Copy link");
    await you.says("Copied");
    const friend = await (await player()).open((await you.clipboard()).slice(you.url.length));
    await friend.hasLabels(await you.labels());
    const [{ puzzle, solution }] = jsonLines(["grade", "-"], text);
    await (await you.resume(own(puzzle), { leaving: 3 })).finishByHints();
    await you.hasDigits(solution);
  });
}

test("a Sudoku typed into the grid is graded", async ({ you }) => {
  await you.open("your-puzzle/");
  for (const [cell, given] of [...SUDOKU].entries()) if (given !== ".") await you.enter(cell, given);
  await you.press("Enter");
  await you.says("It is grade 2");
});

test("a puzzle past the standard ladder says so, and Check and Reveal work", async ({ you }) => {
  const made = gridpress(["generate", "sudoku", "--count", "30"]);
  const { puzzle, solution } = jsonLines(["grade", "-"], made).find(({ grade }) => grade === null);
  await you.open(`sudoku/#puzzle=${puzzle}`);
  await you.says("needs advanced techniques");
  const [cell] = await you.emptyCells();
  await you.enter(cell);
  await you.choose("Reveal cell");
  await expect.poll(async () => (await you.digits())[cell]).toBe(solution[cell]);
  await you.button("Check").click();
  await you.says("All correct so far");
});

test("bad pastes and hostile links get a message, never freeze the page, and never run as markup @slow", async ({
  you,
}) => {
  await you.open("your-puzzle/");
  const blocks = ["AAAABBBBI", "CCCCDDDDI", "EEEEFFFFJ", "GGGGHHHHJ"].flatMap((row) => [row, row]);
  const heavy = [...blocks, "KKKKLLLLL", ...Array(8).fill("40+"), "20+", "20+", "20+", "25+"].join("\n");
  for (const [text, message] of [
    [`11${".".repeat(79)}`, /no solution/],
    [`1${".".repeat(80)}`, /more than one solution/],
    [SUDOKU.slice(1), /Line 1: 80 cells/],
    [MAP.replace("AABC", "AABA"), /cage A is not connected/],
    ["<img src=x onerror=alert(1)>", /No puzzle found/],
    ["1".repeat(200_000), /too long/],
    [heavy, /past the limit on solving work/],
  ]) {
    await paste(you, text, message);
  }
  for (const text of [
    "%3Cimg src=x onerror=alert(1)%3E",
    "9:_99999999999,a1",
    "%E0%A4%A",
    "4:a__a_a4_3a_aa,m4m4s1a5s1a7",
    "1".repeat(500_000),
  ]) {
    await (await you.open(`sudoku/#puzzle=${text}`)).says("cannot be played");
    await expect(you.page.locator("img")).toHaveCount(0);
  }
  await you.open("sudoku/#puzzle=4:a__a_a4_3a_aa,m4m4s1a5s1a7s2");
  await you.says("This Calcudoku has one solution");
});

test("“What this puzzle takes” is closed, and links each rung that grading used to its lesson", async ({
  you,
}) => {
  await you.open("sudoku/#level=fiendish");
  const links = you.page.locator("[data-panel=takes] a");
  await expect(links).toHaveCount(0);
  await you.page.getByText("What this puzzle takes").click();
  await you.page.locator("[data-panel=takes]").scrollIntoViewIfNeeded();
  const linked = () => links.evaluateAll((all) => all.map((link) => link.href.split("/").at(-2)).sort());
  await expect.poll(linked).toEqual(Object.keys(daily("sudoku", "fiendish").rungs).sort());
});
