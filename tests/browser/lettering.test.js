// What is written in a cell can be read on a phone, and links find their notes.

import { expect, test } from "./support/fixtures.js";
import { hardExamples } from "./support/hard-puzzles.js";
import { PHONE } from "./support/product.js";
import { daily, own } from "./support/puzzles.js";
import { modulesIn } from "./support/source.js";

/** The board's width on a phone 360 px wide, and on one that is short as well. */
const WIDTHS = [336, 280];

const resize = (you, width) =>
  you.page.locator(".frame").evaluate((frame, width) => (frame.style.width = `${width}px`), width);

/** Opens the puzzle with every note in every empty cell. */
async function pencilled(player, puzzle) {
  const you = await player(PHONE);
  await you.open(puzzle.path);
  const digits = [...(await you.digits())].map((digit) => +digit || 0);
  const all = 2 ** Math.sqrt(digits.length) - 1;
  await you.resume(puzzle, { digits, notes: digits.map((digit) => (digit ? 0 : all)) });
  await expect(you.page.locator(".notes").first()).toBeVisible();
  return you;
}

/** Runs in the page: the digits, notes and clues whose ink touches a dash or one another. */
function collisions() {
  const context = document.createElement("canvas").getContext("2d");
  const inkOf = (text) => {
    const range = document.createRange();
    range.setStart(text, 0);
    range.setEnd(text, text.data.trim().length);
    const { left, right, top } = range.getBoundingClientRect();
    const { fontWeight, fontSize, fontFamily } = getComputedStyle(text.parentElement);
    // Measured large, since a canvas rounds to whole pixels.
    context.font = `${fontWeight} ${100 * parseFloat(fontSize)}px ${fontFamily}`;
    const { fontBoundingBoxAscent, actualBoundingBoxAscent } = context.measureText(text.data);
    const bottom = top + Math.round(fontBoundingBoxAscent / 100);
    return { left, right, top: bottom - actualBoundingBoxAscent / 100, bottom };
  };
  const touch = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const path = document.querySelector(".dashes");
  const strokes = path?.getAttribute("d").matchAll(/M(\d+) (\d+)L(\d+) (\d+)/g) ?? [];
  const dashes = [...strokes].map(([, ...ends]) => {
    const [from, to] = [0, 2].map((at) =>
      new DOMPoint(ends[at], ends[at + 1]).matrixTransform(path.getScreenCTM()),
    );
    return { left: from.x - 0.5, right: to.x + 0.5, top: from.y - 0.5, bottom: to.y + 0.5 };
  });
  if (path && !dashes.length) throw new Error("the dashes could not be read");
  return [...document.querySelectorAll("[role=gridcell]")].flatMap((cell, index) => {
    const texts = [...cell.querySelectorAll("i, b, .clue")].flatMap((each) => each.firstChild ?? []);
    const inks = texts.map(inkOf);
    const isTouched = (ink) => [...inks, ...dashes].some((other) => other !== ink && touch(ink, other));
    return texts.filter((_, at) => isTouched(inks[at])).map((text) => `${index}: ${text.data}`);
  });
}

const smallestClue = (you) =>
  you.page
    .locator(".clue")
    .evaluateAll((clues) => Math.min(...clues.map((clue) => parseFloat(getComputedStyle(clue).fontSize))));

for (const game of ["killer", "calcudoku"]) {
  test(`on a phone every clue is at least 10 px, and touches no note, digit or dash: ${game}`, async ({
    player,
  }) => {
    const puzzle = daily(game, "expert");
    const you = await pencilled(player, puzzle);
    for (const isFilled of [false, true]) {
      if (isFilled) await you.resume(puzzle, { leaving: 1 });
      for (const width of WIDTHS) {
        await resize(you, width);
        await expect.poll(() => smallestClue(you)).toBeGreaterThanOrEqual(10);
        await expect.poll(() => you.page.evaluate(collisions), `${width} px`).toEqual([]);
      }
    }
  });
}

for (const game of ["sudoku", "calcudoku", "killer"]) {
  test(`a link stops at the rings of its two notes: ${game}`, async ({ player }) => {
    const puzzle = own(hardExamples(game)[0]);
    const you = await pencilled(player, puzzle);
    const modules = await modulesIn(you.page, "solver/wasm");
    const gaps = await modules.evaluate(async ({ game, loadWasm, call }, text) => {
      await loadWasm("upper", { worker: { progress() {} } });
      const { steps } = await call("upper", "walkthrough", game.id, text);
      const links = steps.flatMap(({ lines = [] }) => lines.flatMap((line) => line.links));
      const toScreen = document.querySelector(".weak").getScreenCTM();
      const cells = document.querySelectorAll("[role=gridcell]");
      const gap = ([cell, digit], end) => {
        const { x, y } = new DOMPoint(...end).matrixTransform(toScreen);
        const notes = cells[cell].querySelectorAll("i");
        const { left, right, top, bottom } = notes[digit - 1].getBoundingClientRect();
        return Math.hypot(x - (left + right) / 2, y - (top + bottom) / 2) / cells[cell].offsetWidth;
      };
      return links.flatMap(({ from, to, path }) => {
        const numbers = path.match(/\d+/g).map(Number);
        return [gap(from, numbers.slice(0, 2)), gap(to, numbers.slice(-2))];
      });
    }, puzzle.puzzle);
    expect(gaps.length).toBeGreaterThan(0);
    // In cells.
    expect(Math.min(...gaps)).toBeGreaterThan(0.11);
    expect(Math.max(...gaps)).toBeLessThan(0.21);
  });
}
