// Sudoku at 4×4 and 6×6.

import { expect, test } from "./support/fixtures.js";
import { settingsIn, siteWithFewPuzzles } from "./support/languages.js";
import { PHONE, build } from "./support/product.js";
import { DATE, daily, own } from "./support/puzzles.js";
import { CLIPBOARD, cellSays } from "./support/tools.js";

const [FOUR, SIX] = [".23.3.1.21.3.3..", ".23.....61.....56.....313....564...."];
const linkTo = (text) => `sudoku/#puzzle=${text.replaceAll(".", "0")}`;

for (const text of [FOUR, SIX]) {
  const size = Math.sqrt(text.length);

  test(`a ${size}×${size} has its own pad and keys, is saved, and hints finish it`, async ({ you }) => {
    const { solution } = own(text);
    await you.open(linkTo(text));
    await expect(you.part("pad").getByRole("button")).toHaveCount(size);
    await you.enter(0, size + 1, `Shift+Digit${size + 1}`);
    await you.hasDigits(text);
    await you.hasNoNotes();
    await you.press(solution[0]);
    await you.reload();
    await you.hasDigits(solution[0] + text.slice(1));
    await you.finishByHints();
    await you.hasDigits(solution);
  });

  test(`a ${size}×${size}'s link opens even if it has lost its last full stops`, async ({ you }) => {
    await you.open(`sudoku/#puzzle=${text.replace(/\.+$/, "")}`);
    await you.hasDigits(text);
    await expect(you.page).toHaveURL(you.url + linkTo(text));
  });

  test(`a ${size}×${size}'s notes take two rows, and its position can be copied and pasted`, async ({
    player,
  }) => {
    const you = await (await player(CLIPBOARD)).open(linkTo(text));
    await you.enter(0, ...Array.from({ length: size }, (_, index) => `Shift+Digit${index + 1}`));
    const rows = (notes) => new Set(notes.map((note) => note.getBoundingClientRect().top)).size;
    await expect.poll(() => you.cells.first().locator("i").evaluateAll(rows)).toBe(2);
    await you.choose(`Copy ${text.length} cells`);
    await expect.poll(you.clipboard).toBe(text);
    await you.choose("Link with progress");
    await expect.poll(you.clipboard).toContain("&progress=");
    const friend = await (await player()).open((await you.clipboard()).slice(you.url.length));
    await friend.hasNotes({ 0: "123456".slice(0, size) });
  });
}

test("a 6×6's boxes are two high and three wide", async ({ player }) => {
  const you = await (await player(CLIPBOARD)).open(linkTo(SIX));
  await you.choose("Copy candidates");
  await expect.poll(you.clipboard).toMatch(/^\..*\n((\|( +\d+){3} +){2}\|\n){2}:/);
  await you.enter(7, 3);
  await cellSays(you, 2, /conflict/);
  await you.enter(7, "Backspace");
  await you.enter(12, 2);
  await expect(you.cells.nth(1)).not.toHaveAccessibleName(/conflict/);
});

test("each size of the typing grid keeps its own draft, through a reload too", async ({ you }) => {
  await you.open("your-puzzle/");
  await you.enter(0, 9, 8);
  await you.button("6×6").click();
  await you.press(6, 7, "Space", 5);
  await you.hasDigits("6.5".padEnd(36, "."));
  await you.button("4×4").click();
  await you.press(...FOUR);
  await you.reload();
  await expect(you.button("4×4")).toHaveAttribute("aria-pressed", "true");
  await you.hasDigits(FOUR);
  await you.button("9×9").click();
  await you.hasDigits("98".padEnd(81, "."));
  await you.button("6×6").click();
  await you.hasDigits("6.5".padEnd(36, "."));

  await you.button("4×4").click();
  await you.press("Enter");
  await you.link("Play it").click();
  await expect(you.page).toHaveURL(you.url + linkTo(FOUR));
  await you.hasDigits(FOUR);
});

test("Edit the givens opens the typing grid at the puzzle's size", async ({ you }) => {
  await you.open(linkTo(SIX));
  await you.choose("Edit the givens");
  await expect(you.button("6×6")).toHaveAttribute("aria-pressed", "true");
  await you.hasDigits(SIX);
});

test("a site can have small levels, on the home page and on a phone", async ({ player, serve }) => {
  const levels = [4, 6].map(
    (size) => `{ id = "size${size}", name = "${size}×${size}", grade = 1, size = ${size} },`,
  );
  const root = siteWithFewPuzzles(settingsIn(".").replace("levels = [", `levels = [${levels.join("")}`));
  const you = await player({ ...PHONE, url: (await serve({ "/": build(root) })).url });
  for (const size of [4, 6]) {
    const puzzle = daily("sudoku", `size${size}`, DATE, root);
    await you.visit("");
    const givens = you.part(`sudoku-grid-size${size}`).locator(".given");
    await expect(givens).toHaveCount(puzzle.puzzle.replaceAll(".", "").length);
    await you.part(`sudoku-level-size${size}`).tap();
    await you.says(`Put 1 to ${size} once`);
    await expect(you.page.locator(".actions")).toBeInViewport({ ratio: 0.99 });
    await you.fill(puzzle.solution);
    await you.says("Solved");
  }
});
