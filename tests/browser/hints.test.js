import { expect, test } from "./support/fixtures.js";
import { daily } from "./support/puzzles.js";

const [gentle, easy] = [daily("sudoku", "gentle"), daily("calcudoku", "easy")];
const wrongDigit = (cell) => (+gentle.solution[cell] % 9) + 1;

test("after one visit and with the server stopped, hints alone finish a Fiendish Sudoku @slow", async ({
  offlinePlayer,
}) => {
  const you = await offlinePlayer();
  await you.page.getByRole("link", { name: "Sudoku" }).first().click();
  await you.cells.first().waitFor();
  await you.pick("Fiendish");
  const { puzzle, solution } = daily("sudoku", "fiendish");
  await you.hasDigits(puzzle);
  await you.finishByHints();
  await you.hasDigits(solution);
});

for (const [level, tag] of [
  ["easy", []],
  ["normal", "@slow"],
  ["hard", "@slow"],
  ["expert", "@slow"],
]) {
  test(
    `offline, every hint ends in one correct digit: Calcudoku ${level}`,
    { tag },
    async ({ offlinePlayer }) => {
      const you = await (await offlinePlayer()).open(`calcudoku/#level=${level}`);
      const { solution } = daily("calcudoku", level);
      const progress = async () => {
        const digits = await you.digits();
        return { isCorrect: new RegExp(digits).test(solution), left: digits.split(".").length - 1 };
      };
      for (let { left } = await progress(); left > 0; left--) {
        await you.press("h");
        await expect(you.hint).toHaveAttribute("data-presses", "1");
        const [, steps = 1] = /takes (\d+) steps/.exec(await you.status.textContent()) ?? [];
        await you.press(...Array(+steps).fill("h"));
        await expect(you.hint).toHaveAccessibleName("Hint: take the step");
        await you.press("h");
        await expect.poll(progress).toEqual({ isCorrect: true, left: left - 1 });
      }
      await you.says("Solved");
    },
  );
}

test("a hint names, explains and acts, keeps the focus, and starts over after an edit", async ({ you }) => {
  await you.open("sudoku/");
  const pattern = you.page.locator(".board .pattern");
  await you.hint.click();
  await you.says(/Look for this: (Hidden single|Full house)/);
  await expect(pattern).toHaveCount(0);
  await expect(you.status.getByRole("link")).toHaveAttribute("href", /daily\/sudoku\/techniques\/[a-z-]+\/$/);
  await you.hint.click();
  await you.says(/r\dc\d/);
  await expect(pattern).toHaveCount(1);
  await you.hasDigits(gentle.puzzle);
  await expect(you.hint).toBeFocused();

  const [cell] = await you.emptyCells();
  await you.cells.nth(cell).click();
  await expect(you.cells.nth(cell)).toHaveCSS("outline-style", "dotted");
  await you.enter(cell, gentle.solution[cell], "h");
  await you.says("Look for this");
});

test("a hint first reports a wrong digit, and then the removal of a right one", async ({ you }) => {
  await you.open("sudoku/");
  const [first, second] = await you.emptyCells();
  const [right, other] = [gentle.solution[second], wrongDigit(second)].map((digit) => `Shift+Digit${digit}`);
  await you.enter(second, right, other, right);
  await you.enter(first, wrongDigit(first), "h");
  await you.says(`a wrong digit: see r1c${first + 1}`);
  await you.press("h", "h");
  await you.says(`you removed the right digit from the notes in r1c${second + 1}`);
  await you.press("h");
  await you.hasDigits(gentle.puzzle);
  await expect.poll(async () => (await you.notes())[second]).toContain(gentle.solution[second]);
  await you.press("h");
  await you.says("Look for this");
});

test("a Calcudoku hint pages through its steps, with this puzzle's own numbers", async ({ you }) => {
  await you.open("calcudoku/#level=expert");
  const [, count] = await you.hintUntil(/The next digit takes (\d+) steps/);
  await you.press("h");
  await you.says(
    new RegExp(`^Remove .* Step 1 of ${count}: .*the \\d+[+−×÷] cage at r\\dc\\d.*\\d[+−×÷]\\d`),
  );
  await you.button("Next").click();
  await you.press("[", ...Array(count - 1).fill("]"));
  await you.says(
    new RegExp(
      `^Put \\d in r\\dc\\d\\. Step ${count} of ${count}: (Last in cage|Naked single|Hidden single)`,
    ),
  );
});

test("Check marks wrong digits, and going back to the last correct position is one undo step", async ({
  you,
}) => {
  await you.open("sudoku/");
  const [first, second, third] = await you.emptyCells();
  await you.enter(first, gentle.solution[first], "Enter");
  await you.says("All correct so far");
  const correct = await you.digits();
  await you.enter(second, wrongDigit(second));
  await you.enter(third, gentle.solution[third], "Enter");
  await you.says(`Wrong: r1c${second + 1}.`);
  await expect(you.cells.nth(second)).toHaveAccessibleName(/wrong$/);
  const spoilt = await you.digits();
  await you.choose("Back to last correct");
  await you.hasDigits(correct);
  await you.button("Undo").click();
  await you.hasDigits(spoilt);
});

for (const [name, help] of Object.entries({
  async "a hint"(you) {
    await you.hint.click();
    await you.says("Look for this");
  },
  async "a reveal that is undone"(you) {
    const before = await you.digits();
    await you.enter(before.indexOf("."));
    await you.choose("Reveal cell");
    await expect.poll(you.digits).not.toBe(before);
    await you.button("Undo").click();
    await you.hasDigits(before);
  },
  async "the walkthrough"(you) {
    await you.choose("Walkthrough");
    await you.button("Next").click();
    await you.button("Back to my game").click();
  },
})) {
  test(`a game with ${name} is solved with help, and sets no best time`, async ({ you }) => {
    await you.resume(easy, { leaving: 2 });
    await help(you);
    await you.reload();
    await you.fill(easy.solution);
    await you.says(/Solved in [\d:]+, with help/);
    await you.page.locator(".record").scrollIntoViewIfNeeded();
    await expect(you.part("record-easy")).toContainText("Solved 1 Best – Median –");
  });
}

test("with no wasm, the board still takes digits, says what is unavailable, and can be finished", async ({
  you,
}) => {
  await you.page.route("**/*.wasm", (route) => route.fulfill({ body: "<html>" }));
  await you.resume(easy, { leaving: 2 });
  await you.hint.click();
  await you.says("The solver did not load, so it cannot help you");
  await you.fill(easy.solution);
  await you.says("Solved");
});

test("with WebAssembly turned off, a Killer has its cages, and a repeat is marked", async ({ player }) => {
  const you = await player({ script: () => delete window.WebAssembly });
  const { solution, path } = daily("killer", "easy");
  await you.open(path);
  await expect(you.page.locator(".dashes")).toBeVisible();
  await you.enter(0, solution[0], "ArrowRight", solution[0]);
  await expect(you.cells.nth(1)).toHaveAccessibleName(/conflict/);
});

test("a slow solver brings the board, even if the script that stands in for it fails", async ({ you }) => {
  const release = await you.holdBack("**/sudoku.wasm");
  await you.page.route("**/boards.js", (route) => route.abort().then(release));
  await you.open("sudoku/");
  await you.hint.click();
  await you.says("Look for this");
});

test("two presses of Hint while the solver loads are the first and the second", async ({ you }) => {
  const puzzle = daily("sudoku", "gentle");
  const release = await you.holdBack("**/sudoku.wasm");
  await you.visit(puzzle.path);
  await you.hasDigits(puzzle.puzzle);
  await you.hint.click();
  await you.hint.click();
  release();
  await expect(you.hint).toHaveAttribute("data-presses", "2");
  await you.hasDigits(puzzle.puzzle);
});

test("the page's notice stays when the script fails, and goes when it runs", async ({ player, you }) => {
  const scriptless = await player({ javaScriptEnabled: false, time: null });
  await scriptless.visit("sudoku/");
  await expect(scriptless.page.locator(".notice")).toBeVisible();
  await expect(scriptless.page.locator(".notice")).toContainText("needs JavaScript");
  await you.open("sudoku/");
  await expect(you.page.locator(".notice")).toHaveCount(0);
});

test("analytics events say what was opened and solved, and carry no digit", async ({ player }) => {
  const script = () => {
    window.heard = [];
    for (const name of ["opened", "solved"]) {
      document.addEventListener(`gridpress:${name}`, (event) => window.heard.push([name, event.detail]));
    }
  };
  const you = await (await player({ script })).resume(easy);
  await you.finishByHints();
  const detail = { game: "calcudoku", level: "easy", mode: "daily" };
  await expect
    .poll(() => you.page.evaluate(() => window.heard))
    .toEqual([
      ["opened", detail],
      ["solved", detail],
    ]);
});
