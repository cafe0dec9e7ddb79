// What Hint, Check and "Back to last correct" say, against the board on show.

import { expect, test } from "./support/fixtures.js";
import { INKALA } from "./support/hard-puzzles.js";
import { daily, numbered, stepsOf, storageKey } from "./support/puzzles.js";

const [gentle, easy] = [daily("sudoku", "gentle"), daily("calcudoku", "easy")];
const wrongDigit = (cell) => (+gentle.solution[cell] % 9) + 1;
const CAGED = "calcudoku/#puzzle=4:a__a_a4_3a_aa,m4m4s1a5s1a7s2";

/** Opens a puzzle with the digits that its walkthrough has placed when it first needs the rung. */
async function openBefore(you, puzzle, rung) {
  const steps = stepsOf(puzzle.puzzle);
  const later = steps.slice(steps.findIndex((step) => step.rung === rung));
  await you.resume(puzzle, { leaving: later.filter((step) => step.place.length).length });
}

test("a lone note makes no single that is not there", async ({ you }) => {
  await openBefore(you, numbered("sudoku", "fiendish", 1), "swordfish");
  await you.hintUntil(/Look for this: Swordfish/);
  await you.enter(15, "Backspace", "Shift+Digit9", "h");
  await you.says("Look for this: Swordfish");
});

test("a true note of a digit's place is not called wrong, and is not erased", async ({ you }) => {
  await you.open("sudoku/");
  await you.fillCandidates();
  const notes = await you.notes();
  const cell = notes.findLastIndex((own) => own.length > 2);
  const other = notes[cell].replace(gentle.solution[cell], "")[0];
  await you.enter(cell, "Control+z", `Shift+Digit${other}`, "h");
  await you.says("Look for this");
  await you.press("h");
  await you.says(/r\dc\d/);
});

test("a step that rests on the player's removal says so, after a reload too", async ({ you }) => {
  await you.open(CAGED);
  await you.enter(0, ...[1, 2, 3, 1, 2, 3].map((digit) => `Shift+Digit${digit}`));
  await you.reload();
  await you.press("h");
  await you.says(
    "Look for this: Naked single. Press Hint again to see where. It rests on notes that you removed.",
  );
  await you.press("h");
  await you.says("so it must be 4. This rests on your removal of 1, 2 and 3 from r1c1.");
  await you.hasNotes({ 0: "4" });
});

test("each press shows the next step, on a board that has lost what the earlier ones struck", async ({
  you,
}) => {
  await you.open("calcudoku/#level=expert&date=2026-12-25");
  await you.fillCandidates();
  const [, count] = await you.hintUntil(/The next digit takes (\d+) steps/);
  const digits = await you.digits();
  await you.press("h");
  await you.says(`Step 1 of ${count}: Naked pair.`);
  await expect(you.page.locator(".axis.down")).toBeVisible();
  await you.page.emulateMedia({ media: "print" });
  await expect(you.page.locator(".axis.down")).toBeHidden();
  await you.page.emulateMedia({ media: null });
  for (let step = 2; step <= count; step++) {
    const left = await you.cells.evaluateAll((cells) =>
      cells.map((cell) =>
        [...cell.querySelectorAll("i:not(.struck)")].map((note) => note.innerText.trim()).join(""),
      ),
    );
    await you.press("h");
    await you.says(`${step} of ${count}`);
    await you.hasNotes(left);
    await you.hasDigits(digits);
  }
  await you.press("h");
  await you.says(/^r\dc\d is \d\./);
});

test("a parity hint has its figures, and opens out into what ruled each combination out", async ({ you }) => {
  await you.open(numbered("calcudoku", "expert", 27).path);
  await you.hintUntil(/\d: Parity\./);
  await you.says(
    "row 7 add up to 28, which is even. The other cages put (5, 7 or 9) + (3, 5, 7 or 13) + 5 there",
  );
  await you.button("More").click();
  await expect(you.part("working")).toContainText("Not 3×3×4: no free cell of the cage can take 4.");
  await expect(you.part("working")).toContainText("In r7c6 and r7c7, the 36× cage at r6c6 makes 5, 7 or 9.");
  await you.button("Less").click();
  await expect(you.part("working")).toBeEmpty();
});

test("the selected cage's combinations show on request, and follow the board", async ({ you }) => {
  await you.open(CAGED);
  await you.enter(4);
  await you.button("Combinations").click();
  await you.says("It can be 1+4 or 2+3.");
  await you.enter(0, 4);
  await you.enter(4);
  await you.says("It can be 2+3.");
  await you.button("More").click();
  await expect(you.part("working")).toContainText("Not 1+4: no free cell of the cage can take 4.");
  await you.hasNotes({ 4: "123" });
});

test("on a Calcudoku past the standard ladder, hints go on to the end @slow", async ({ you }) => {
  await you.open("calcudoku/#puzzle=6:a_b_aa_a_9aabab_bb_a__a__aa__aa,a15a8a10a9a11a8a14a4a5a12a10a10a10");
  await you.says("needs advanced techniques");
  await you.hintUntil(/^Removed/);
  await you.finishByHints();
});

test("a hint that gives nothing is not counted as help", async ({ you }) => {
  // What the upper ladder's worker answers past the limit on work.
  await you.page.route("**/workers/upper.js", (route) =>
    route.fulfill({
      contentType: "text/javascript",
      body: "onmessage = () => postMessage({ isDone: true });",
    }),
  );
  await you.open(`sudoku/#puzzle=${INKALA}`);
  await you.enter(1, 1, "Backspace", "h");
  await you.says("past the limit on solving work");
  const saved = (await you.stored())[storageKey(you.url, "sudoku", `game:/${INKALA}`)];
  expect(JSON.parse(saved)).toMatchObject({ assisted: false, hints: 0 });
});

test("a hint's digit leaves other notes alone when the setting says so", async ({ you }) => {
  await you.store("sudoku", { settings: { tidyNotes: false } });
  await you.open("sudoku/");
  await you.fillCandidates();
  const notes = await you.notes();
  for (let hints = 0; hints < 6; hints++) {
    await you.press("h");
    await you.says("Look for this");
    const [, row, column] = await you.hintUntil(/^r(\d)c(\d) is/);
    notes[row * 9 + +column - 10] = "";
  }
  await you.hasNotes(notes);
  await expect(you.page.locator(".impossible").first()).toBeVisible();
});

test("Check tells notes from answers, and finds a removed answer and an impossible note", async ({ you }) => {
  await you.open(easy.path);
  for (const cell of await you.emptyCells()) await you.enter(cell, `Shift+Digit${easy.solution[cell]}`);
  await you.press("Enter");
  await you.says("Notes are not answers");
  await expect(you.status).not.toContainText("All correct");

  await you.open(gentle.path);
  const [first, second, third] = await you.emptyCells();
  const [given] = /\d/.exec(gentle.puzzle);
  await you.enter(second, `Shift+Digit${gentle.solution[second]}`);
  await you.enter(first, gentle.solution[first]);
  await you.enter(second, `Shift+Digit${gentle.solution[second]}`);
  await you.enter(third, `Shift+Digit${given}`, "Enter");
  await expect(you.status).toHaveText(
    `You removed the right digit from the notes in r1c${second + 1}. The crossed-out notes repeat a placed digit.`,
  );
  await expect(you.cells.nth(third)).toHaveAccessibleName(new RegExp(`notes ${given}, ruled out ${given}$`));
});

test("a wrong digit does not cross out a true note", async ({ you }) => {
  await you.open(CAGED);
  await you.enter(0, 4);
  await you.enter(1, "Shift+Digit1");
  await you.enter(15, 1);
  await you.enter(13, 1);
  await expect(you.cells.nth(1)).toHaveAccessibleName(/notes 1, 4× cage$/);
  await you.enter(15, "Backspace");
  await expect(you.cells.nth(1)).toHaveAccessibleName(/ruled out 1$/);
  await you.press("Enter");
  await expect(you.status).toHaveText("Wrong: r4c2.");
  await expect(you.cells.nth(1)).toHaveAccessibleName(/notes 1, 4× cage$/);
});

test("going back passes over a slip that was mended, and counts as help", async ({ you }) => {
  await you.open("sudoku/");
  const [slip, mistake, after, ...others] = await you.emptyCells();
  await you.enter(slip, wrongDigit(slip));
  for (const cell of others.slice(0, 6)) await you.enter(cell, gentle.solution[cell]);
  await you.enter(mistake, wrongDigit(mistake));
  await you.enter(slip, gentle.solution[slip]);
  await you.enter(after, gentle.solution[after]);
  await you.choose("Back to last correct");
  const kept = [slip, ...others.slice(0, 6)];
  await you.hasDigits(
    [...gentle.puzzle].map((given, cell) => (kept.includes(cell) ? gentle.solution[cell] : given)).join(""),
  );
  await you.says("Digits taken back: 2.");
  expect(Object.values(await you.stored()).map((text) => JSON.parse(text).assisted)).toEqual([true]);
});
