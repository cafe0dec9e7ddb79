import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { DATE, NOON, daily, setUp } from "./support/player.js";
import { gridpress, jsonLines } from "./support/product.js";

const { dist, player, offlinePlayer } = await setUp();
const lessonsOf = (game) =>
  readdirSync(join(dist, game, "techniques")).filter((name) => name !== "index.html");
const stepsOf = (puzzle) => jsonLines(["steps", "-"], puzzle)[0].steps;

async function startDrills(you, game, rung) {
  await you.visit(`${game}/techniques/${rung}/`);
  await you.button("Start the drills").click();
  await you.says("Drill 1 of 5");
  return JSON.parse(await you.page.locator("[data-drills]").getAttribute("data-drills"));
}

for (const [game, count] of [
  ["sudoku", 13],
  ["calcudoku", 17],
]) {
  test(`offline, every ${game} lesson shows its rung with the hint's sentence, and its drills can be done`, async (t) => {
    const you = await offlinePlayer(t);
    assert.equal(lessonsOf(game).length, count);
    for (const rung of lessonsOf(game)) {
      const drills = await startDrills(you, game, rung);
      const figure = await you.page
        .locator("figure")
        .evaluate((each) => ({ ...each.dataset, text: each.lastElementChild.textContent }));
      const { rung: pictured, sentence } = stepsOf(figure.puzzle)[figure.step];
      assert.deepEqual([pictured, sentence], [rung, figure.text]);
      assert.deepEqual(
        drills.map(([puzzle, index]) => stepsOf(puzzle)[index].rung),
        Array(5).fill(rung),
      );

      const [[puzzle, index]] = drills;
      const [{ place, strike }, size] = [stepsOf(puzzle)[index], Math.sqrt(await you.cells.count())];
      for (const [row, column, digit] of [...place, ...strike])
        await you.enter((row - 1) * size + column - 1, digit);
      await you.says(/^Right\. /);
      await you.button("Next drill").click();
      await you.says("Drill 2 of 5");
    }
  });

  test(`offline, a ${game} walkthrough goes forward, back and to the hardest step, and leaves the game as it was`, async (t) => {
    const level = game === "sudoku" ? "fiendish" : "expert";
    const you = await (await offlinePlayer(t, { time: NOON })).open(`${game}/#level=${level}`);
    const steps = stepsOf(daily(game, level, DATE).puzzle);
    await you.enter((await you.emptyCells())[0], 1);
    const board = await you.labels();
    await you.button("Walkthrough").click();
    await you.says(`1 of ${steps.length}`);
    await you.button("Hardest step").click();
    await you.says(/wing|Swordfish|Cage claiming|Band total|Parity|Cage clash/);
    const at = parseInt(await you.status.textContent());
    await you.button("Previous step").click();
    await you.button("Next step").focus();
    for (const step of steps.slice(at - 2)) {
      assert.ok((await you.status.textContent()).includes(step.sentence), step.sentence);
      await you.press("Enter");
    }
    await you.says("That completes the grid");
    await you.button("Back to my game").click();
    assert.deepEqual(await you.labels(), board);
  });
}

test("a wrong try in a drill is told why, and any valid instance is accepted", async (t) => {
  const you = await player(t);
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
  assert.deepEqual(instances[0].strike, stepsOf(puzzle)[index].strike);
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

async function paste(you, text) {
  await you.page.getByLabel("Paste a puzzle").fill(text);
  await you.button("Check this puzzle").first().click();
  const verdict = you.page.locator("[data-part=verdict]");
  await verdict.filter({ hasNotText: /^Solving/ }).waitFor();
  return verdict.innerText();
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
  test(`offline, a ${game} is pasted, played and shared`, async (t) => {
    const you = await offlinePlayer(t, { permissions: ["clipboard-read", "clipboard-write"] });
    await you.open("your-puzzle/");
    assert.match(await paste(you, text), verdict);
    await you.page.getByRole("link", { name: "Play it" }).click();
    await you.button("Copy link").waitFor();
    await you.says("has one solution");
    await you.button("Copy link").click();
    await you.says("Copied");
    const link = await you.page.evaluate(() => navigator.clipboard.readText());
    const friend = await (await player(t)).open(link.slice(you.url.length));
    assert.deepEqual(await friend.labels(), await you.labels());
    await you.finishByHints();
    assert.equal(await you.digits(), jsonLines(["grade", "-"], text)[0].solution);
  });
}

test("a Sudoku typed into the grid is graded", async (t) => {
  const you = await (await player(t)).open("your-puzzle/");
  for (const [cell, given] of [...SUDOKU].entries()) if (given !== ".") await you.enter(cell, given);
  await you.press("Enter");
  await you.says("It is grade 2");
});

test("a puzzle past the ladder says so, and Check and Reveal still work", async (t) => {
  const made = gridpress(["generate", "sudoku", "--count", "30"]);
  const { puzzle, solution } = jsonLines(["grade", "-"], made).find(({ grade }) => grade === null);
  const you = await (await player(t)).open(`sudoku/#puzzle=${puzzle}`);
  await you.says("past the techniques that hints know");
  do await you.press("h");
  while (!(await you.status.textContent()).startsWith("This position is past"));
  const [cell] = await you.emptyCells();
  await you.enter(cell);
  await you.button("Reveal cell").click();
  assert.equal((await you.digits())[cell], solution[cell]);
  await you.button("Check").click();
  await you.says("All correct so far");
});

test("bad pastes and hostile links get a message, never freeze the page, and never run as markup", async (t) => {
  const you = await (await player(t)).open("your-puzzle/");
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
    assert.match(await paste(you, text), message);
  }
  for (const text of [
    "%3Cimg src=x onerror=alert(1)%3E",
    "9:_99999999999,a1",
    "%E0%A4%A",
    "4:a__a_a4_3a_aa,m4m4s1a5s1a7s2",
    "1".repeat(500_000),
  ]) {
    await (await you.open(`sudoku/#puzzle=${text}`)).says("cannot be played");
    assert.equal(await you.page.locator("img").count(), 0);
  }
});

test("“What this puzzle takes” is closed, and links each rung that grading used to its lesson", async (t) => {
  const you = await (await player(t, { time: NOON })).open("sudoku/#level=fiendish");
  const links = you.page.locator("[data-panel=takes] a");
  assert.equal(await links.count(), 0);
  await you.page.getByText("What this puzzle takes").click();
  await you.page.locator("[data-panel=takes]").scrollIntoViewIfNeeded();
  await links.first().waitFor();
  const linked = await links.evaluateAll((all) => all.map((link) => link.href.split("/").at(-2)));
  assert.deepEqual(linked.sort(), Object.keys(daily("sudoku", "fiendish", DATE).rungs).sort());
});
