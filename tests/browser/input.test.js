import assert from "node:assert/strict";
import { test } from "node:test";
import { DATE, NOON, daily, setUp } from "./support/player.js";
import { PHONE } from "./support/product.js";

const { player } = await setUp();
const gentle = daily("sudoku", "gentle", DATE);
const sudoku = async (t, options) => (await player(t, { time: NOON, ...options })).open("sudoku/");

/** Sends a key as a real keyboard would, and says whether the page left it to the browser. */
const send = (you, key) =>
  you.page.evaluate(
    (key) =>
      document.activeElement.dispatchEvent(
        new KeyboardEvent("keydown", { ...key, bubbles: true, cancelable: true }),
      ),
    key,
  );

async function setting(you, label, isOn) {
  await you.page.getByText("Settings", { exact: true }).click();
  await you.page.waitForFunction(() => document.querySelector("[name=theme]").onchange);
  await you.page.getByLabel(label).setChecked(isOn);
  await you.page.getByText("Settings", { exact: true }).click();
}

for (const [name, key, expected] of [
  ["AZERTY's Shift+digit is an entry", { key: "5", code: "Digit5", shiftKey: true }, /, 5/],
  ["QWERTY's Shift+digit is a note", { key: "%", code: "Digit5", shiftKey: true }, /empty, notes 5$/],
  ["Windows' Shift+keypad 4 is a note", { key: "ArrowLeft", code: "Numpad4" }, /empty, notes 4$/],
  ["the keypad enters digits", { key: "4", code: "Numpad4" }, /, 4/],
]) {
  test(name, async (t) => {
    const you = await sudoku(t);
    const cell = (await you.emptyCells()).at(-1);
    await you.enter(cell);
    await send(you, key);
    assert.match((await you.labels())[cell], expected);
    assert.deepEqual(await you.selected(), [cell]);
  });
}

test("the browser's own shortcuts pass through", async (t) => {
  const you = await sudoku(t);
  const before = await you.labels();
  for (const modifier of ["ctrlKey", "metaKey", "altKey"]) {
    for (const [key, code] of [
      ["1", "Digit1"],
      ["0", "Digit0"],
      ["h", "KeyH"],
      ["n", "KeyN"],
      ["p", "KeyP"],
      ["ArrowLeft", "ArrowLeft"],
    ]) {
      assert.equal(await send(you, { key, code, [modifier]: true }), true, `${modifier} ${key}`);
    }
  }
  assert.deepEqual(await you.labels(), before);
});

test("single keys do nothing to the board from a text field", async (t) => {
  const you = await (await player(t)).open("your-puzzle/");
  await you.page.getByLabel("Paste a puzzle").pressSequentially("5nh0");
  assert.equal(await you.page.getByLabel("Paste a puzzle").inputValue(), "5nh0");
  assert.equal(await you.digits(), ".".repeat(81));
});

test("the grid has one tab stop, arrows that do not wrap, and Home and End", async (t) => {
  const you = await sudoku(t);
  await you.enter(40);
  for (const [keys, cell] of [
    [["Home", "ArrowLeft"], 36],
    [["End", "ArrowRight"], 44],
    [["Control+Home", "ArrowUp"], 0],
    [["Control+End", "ArrowDown"], 80],
  ]) {
    await you.press(...keys);
    assert.deepEqual(await you.selected(), [cell]);
    assert.equal(await you.page.locator("[role=gridcell][tabindex='0']:focus").count(), 1);
    assert.equal(await you.page.locator("[role=gridcell][tabindex='0']").count(), 1);
  }
});

test("givens are read-only, and a digit too large for the grid is ignored", async (t) => {
  const you = await sudoku(t);
  const given = gentle.puzzle.search(/\d/);
  assert.equal(
    await you.page.locator("[aria-readonly=true]").count(),
    gentle.puzzle.replaceAll(".", "").length,
  );
  await you.enter(given, (+gentle.puzzle[given] % 9) + 1, "Backspace");
  assert.equal(await you.digits(), gentle.puzzle);

  await you.open("calcudoku/");
  const before = await you.labels();
  await you.enter((await you.emptyCells())[0], 5, "Shift+Digit9");
  assert.deepEqual(await you.labels(), before);
});

test("a placed digit clears its peers' notes in the same undo step, unless it is in conflict", async (t) => {
  const you = await sudoku(t);
  const [first, second] = await you.emptyCells();
  const [right, repeated] = [gentle.solution[first], /\d/.exec(gentle.puzzle)[0]];
  await you.enter(second, "n", right, repeated, "n");
  const noted = await you.notes();
  await you.enter(first, repeated);
  assert.match((await you.labels())[first], /conflict$/);
  assert.deepEqual(await you.notes(), noted);
  await you.press(right);
  assert.equal((await you.notes())[second], repeated);
  await you.press("Control+z");
  assert.deepEqual(await you.notes(), noted);
});

test("a cell's name gives its cage, the cage is spelled out, and a full cage that misses is marked", async (t) => {
  const you = await (await player(t)).open("calcudoku/#puzzle=4:a__a_a4_3a_aa,m4m4s1a5s1a7s2");
  await you.enter(0, 1);
  await you.enter(1, 2);
  assert.equal(await you.page.locator("[data-part=cage]").innerText(), "4×: 2 cells multiply to 4.");
  assert.deepEqual((await you.labels()).slice(0, 2), [
    "Row 1, column 1, 1, 4× cage, conflict",
    "Row 1, column 2, 2, 4× cage, conflict",
  ]);
  await you.press(4);
  assert.equal((await you.labels())[0], "Row 1, column 1, 1, 4× cage");
});

const centre = async (you, cell) => {
  const { x, y, width, height } = await you.cells.nth(cell).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
};

for (const [name, options, select] of [
  ["Shift and arrows", {}, (you) => you.enter(0, "Shift+ArrowRight", "Shift+ArrowRight", "Shift+ArrowRight")],
  [
    "a drag",
    {},
    async (you) => {
      const [from, to] = [await centre(you, 0), await centre(you, 3)];
      await you.page.mouse.move(from.x, from.y);
      await you.page.mouse.down();
      await you.page.mouse.move(to.x, to.y, { steps: 9 });
      await you.page.mouse.up();
    },
  ],
  [
    "a finger's drag",
    PHONE,
    async (you) => {
      const touch = await you.page.context().newCDPSession(you.page);
      for (const cell of [0, 1, 2, 3]) {
        await touch.send("Input.dispatchTouchEvent", {
          type: cell ? "touchMove" : "touchStart",
          touchPoints: [await centre(you, cell)],
        });
      }
      await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    },
  ],
  [
    "tapping",
    PHONE,
    async (you) => {
      await you.cells.nth(0).tap();
      await you.button("Select").tap();
      for (const cell of [1, 2, 20, 3, 20]) await you.cells.nth(cell).tap();
    },
  ],
]) {
  test(`several cells are selected by ${name}, and noted in one undo step`, async (t) => {
    const you = await sudoku(t, options);
    await select(you);
    assert.deepEqual(await you.selected(), [0, 1, 2, 3]);
    await you.page.getByRole("button", { name: /^7,/ }).click();
    assert.deepEqual(
      (await you.notes()).slice(0, 4),
      [...gentle.puzzle.slice(0, 4)].map((given) => (given === "." ? "7" : "")),
    );
    await you.button("Undo").click();
    assert.equal((await you.notes()).join(""), "");
  });
}

test("filled-in candidates are real notes, and one undo step", async (t) => {
  const you = await sudoku(t);
  await you.button("Fill in candidates").click();
  const [notes, empty] = [await you.notes(), await you.emptyCells()];
  assert.ok(empty.every((cell) => notes[cell].includes(gentle.solution[cell])));
  assert.ok(!notes[empty[0]].includes(/\d/.exec(gentle.puzzle)[0]));
  await you.enter(empty[0], `Shift+Digit${notes[empty[0]][0]}`);
  assert.equal((await you.notes())[empty[0]], notes[empty[0]].slice(1));
  await you.press("Control+z", "Control+z");
  assert.equal((await you.notes()).join(""), "");
});

test("by touch, with the digit picked first; the pad counts down, and cannot be double-tapped to zoom", async (t) => {
  const you = await sudoku(t, PHONE);
  await setting(you, /Pick the digit first/, true);
  const cells = (await you.emptyCells()).filter((cell) => gentle.solution[cell] === "3");
  await you.button(`3, ${cells.length} left`).tap();
  assert.equal(await you.digits(), gentle.puzzle);
  for (const cell of cells) await you.cells.nth(cell).tap();
  assert.equal(await you.button("3, 0 left").getAttribute("aria-pressed"), "true");
  await you.cells.nth(cells[0]).tap();
  assert.equal((await you.digits())[cells[0]], ".");
  const actions = await you.page
    .locator(".pad button, .tools button")
    .evaluateAll((all) => all.map((each) => getComputedStyle(each).touchAction));
  assert.deepEqual([...new Set(actions)], ["manipulation"]);
});

test("each setting takes effect, and holds in the other game", async (t) => {
  const you = await sudoku(t);
  for (const label of [/Show the clock/, /Mark repeats/, /Clear a note/, /Highlight/])
    await setting(you, label, false);
  await you.page.getByText("Settings", { exact: true }).click();
  await you.page.getByLabel("Theme").selectOption("dark");
  await you.open("calcudoku/#puzzle=4:a__a_a4_3a_aa,m4m4s1a5s1a7s2");
  await you.enter(3, "Shift+Digit4");
  await you.enter(0, 4);
  await you.enter(1, 4);
  assert.equal((await you.notes())[3], "4");
  assert.equal(await you.page.locator(".board :is(.conflict, .house, .twin)").count(), 0);
  assert.equal(await you.page.getByRole("timer").textContent(), "");
  await you.visit("stored/");
  assert.equal(
    await you.page.evaluate(() => getComputedStyle(document.body).backgroundColor),
    "rgb(25, 24, 22)",
  );
});
