import assert from "node:assert/strict";
import { test } from "node:test";
import { DATE, NOON, daily, setUp } from "./support/player.js";

const { player, offlinePlayer } = await setUp();
const gentle = daily("sudoku", "gentle", DATE);
const wrongDigit = (cell) => (+gentle.solution[cell] % 9) + 1;

test("after one visit and with the server stopped, hints alone finish a Fiendish Sudoku", async (t) => {
  const you = await offlinePlayer(t, { time: NOON });
  await you.page.getByRole("link", { name: "Sudoku" }).first().click();
  await you.cells.first().waitFor();
  await you.page.getByRole("link", { name: "Fiendish" }).click();
  await you.page.waitForURL(/fiendish&date/);
  const { puzzle, solution } = daily("sudoku", "fiendish", DATE);
  assert.equal(await you.digits(), puzzle);
  await you.finishByHints();
  assert.equal(await you.digits(), solution);
});

test("offline, every third press places one correct digit, at each Calcudoku level", async (t) => {
  const you = await offlinePlayer(t, { time: NOON });
  for (const level of ["easy", "normal", "hard", "expert"]) {
    const { solution } = daily("calcudoku", level, DATE);
    await you.open(`calcudoku/#level=${level}`);
    for (let left = (await you.emptyCells()).length; left > 0; left--) {
      await you.press("h", "h");
      await you.page.locator("[data-presses='2']").waitFor();
      await you.press("h");
      const digits = await you.digits();
      assert.match(solution, new RegExp(digits));
      assert.equal(digits.split(".").length - 1, left - 1);
    }
    await you.says("Solved");
  }
});

test("a hint names, explains and acts, keeps the focus, and starts over after an edit", async (t) => {
  const you = await (await player(t, { time: NOON })).open("sudoku/");
  await you.hint.click();
  await you.says(/Look for this: (Hidden single|Full house)/);
  assert.equal(await you.page.locator(".board .pattern").count(), 0);
  assert.match(
    await you.status.getByRole("link").getAttribute("href"),
    /daily\/sudoku\/techniques\/[a-z-]+\/$/,
  );
  await you.hint.click();
  await you.says(/r\dc\d/);
  assert.equal(await you.page.locator(".board .pattern").count(), 1);
  assert.equal(await you.digits(), gentle.puzzle);
  assert.equal(await you.hint.evaluate((button) => button === document.activeElement), true);

  const [cell] = await you.emptyCells();
  await you.cells.nth(cell).click();
  assert.equal(await you.cells.nth(cell).evaluate((each) => getComputedStyle(each).outlineStyle), "solid");
  await you.enter(cell, gentle.solution[cell], "h");
  await you.says("Look for this");
});

test("a hint first reports a wrong digit, and then notes that leave out the answer", async (t) => {
  const you = await (await player(t, { time: NOON })).open("sudoku/");
  const [first, second] = await you.emptyCells();
  await you.enter(second, `Shift+Digit${wrongDigit(second)}`);
  await you.enter(first, wrongDigit(first), "h");
  await you.says(`a wrong digit: see r1c${first + 1}`);
  await you.press("h", "h");
  await you.says(`the notes in r1c${second + 1} leave out`);
  await you.press("h");
  assert.equal(await you.digits(), gentle.puzzle);
  assert.equal((await you.notes()).join(""), "");
});

test("a Calcudoku hint pages through its steps, with this puzzle's own numbers", async (t) => {
  const you = await (await player(t, { time: NOON })).open("calcudoku/#level=expert");
  do await you.press("h");
  while (!(await you.status.textContent()).includes("The next digit takes"));
  const [, count] = /takes (\d+) steps/.exec(await you.status.textContent());
  await you.press("h");
  await you.says(new RegExp(`1 of ${count} .*the \\d+[+−×÷] cage at r\\dc\\d.*\\d[+−×÷]\\d`));
  await you.button("Next step").click();
  await you.press("[", ...Array(count - 1).fill("]"));
  await you.says(new RegExp(`${count} of ${count} (Last in cage|Naked single|Hidden single)`));
});

test("Check marks wrong digits, and going back to the last correct position is one undo step", async (t) => {
  const you = await (await player(t, { time: NOON })).open("sudoku/");
  const [first, second, third] = await you.emptyCells();
  await you.enter(first, gentle.solution[first], "Enter");
  await you.says("All correct so far");
  const correct = await you.digits();
  await you.enter(second, wrongDigit(second));
  await you.enter(third, gentle.solution[third], "Enter");
  await you.says(`Wrong: r1c${second + 1}.`);
  assert.match((await you.labels())[second], /wrong$/);
  const spoilt = await you.digits();
  await you.button("Back to last correct").click();
  assert.equal(await you.digits(), correct);
  await you.button("Undo").click();
  assert.equal(await you.digits(), spoilt);
});

for (const [name, help] of [
  ["a hint", (you) => you.hint.click()],
  [
    "a reveal that is undone",
    (you) =>
      you
        .button("Reveal cell")
        .click()
        .then(() => you.button("Undo").click()),
  ],
  [
    "the walkthrough",
    (you) =>
      you
        .button("Walkthrough")
        .click()
        .then(() => you.button("Back to my game").click()),
  ],
]) {
  test(`a game with ${name} is solved with help, and sets no best time`, async (t) => {
    const you = await (await player(t, { time: NOON })).open("calcudoku/");
    await help(you);
    await you.reload();
    await you.fill(daily("calcudoku", "easy", DATE).solution);
    await you.says(/Solved in [\d:]+, with help/);
    await you.page.locator(".record").scrollIntoViewIfNeeded();
    await you.page.locator("[data-part=record-easy]", { hasText: "Solved 1 Best – Median –" }).waitFor();
  });
}

test("with no wasm, the board still takes digits, says what is unavailable, and can be finished", async (t) => {
  const you = await player(t, { time: NOON });
  await you.page.route("**/*.wasm", (route) => route.fulfill({ body: "<html>" }));
  await you.open("calcudoku/");
  await you.hint.click();
  await you.says("Hint, Check and Reveal are unavailable");
  await you.fill(daily("calcudoku", "easy", DATE).solution);
  await you.says("Solved");
});

test("the page's notice stays when the script fails, and goes when it runs", async (t) => {
  const you = await player(t, { javaScriptEnabled: false });
  await you.visit("sudoku/");
  assert.match(await you.page.locator(".notice").innerText(), /needs JavaScript/);
  assert.equal(await (await (await player(t)).open("sudoku/")).page.locator(".notice").count(), 0);
});

test("analytics events say what was opened and solved, and carry no digit", async (t) => {
  const script = () => {
    window.heard = [];
    for (const name of ["opened", "solved"]) {
      document.addEventListener(`gridpress:${name}`, (event) => window.heard.push([name, event.detail]));
    }
  };
  const you = await (await player(t, { script })).open("calcudoku/");
  await you.finishByHints();
  const detail = { game: "calcudoku", level: "easy", mode: "daily" };
  assert.deepEqual(await you.page.evaluate(() => window.heard), [
    ["opened", detail],
    ["solved", detail],
  ]);
});
