import { expect, test } from "./support/fixtures.js";
import { PHONE } from "./support/product.js";
import { daily } from "./support/puzzles.js";

const gentle = daily("sudoku", "gentle");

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
  await you.openDialog("settings");
  await you.page.getByLabel(label).setChecked(isOn);
  await you.closeDialog();
}

for (const [name, key, expected] of [
  ["AZERTY's Shift+digit is an entry", { key: "5", code: "Digit5", shiftKey: true }, /, 5/],
  [
    "QWERTY's Shift+digit is a note",
    { key: "%", code: "Digit5", shiftKey: true },
    /empty, notes 5, ruled out 5$/,
  ],
  [
    "Windows' Shift+keypad 4 is a note",
    { key: "ArrowLeft", code: "Numpad4" },
    /empty, notes 4, ruled out 4$/,
  ],
  ["the keypad enters digits", { key: "4", code: "Numpad4" }, /, 4/],
]) {
  test(name, async ({ you }) => {
    await you.open("sudoku/");
    const cell = (await you.emptyCells()).at(-1);
    await you.enter(cell);
    await send(you, key);
    await expect(you.cells.nth(cell)).toHaveAccessibleName(expected);
    await you.hasSelected([cell]);
  });
}

test("the browser's own shortcuts pass through", async ({ you }) => {
  await you.open("sudoku/");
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
      expect(await send(you, { key, code, [modifier]: true }), `${modifier} ${key}`).toBe(true);
    }
  }
  await you.hasLabels(before);
});

test("single keys do nothing to the board from a text field", async ({ you }) => {
  await you.open("your-puzzle/");
  await you.page.getByLabel("Paste a puzzle").pressSequentially("5nh0");
  await expect(you.page.getByLabel("Paste a puzzle")).toHaveValue("5nh0");
  await you.hasDigits(".".repeat(81));
});

test("the grid has one tab stop, arrows that do not wrap, and Home and End", async ({ you }) => {
  await you.open("sudoku/");
  await you.enter(40);
  for (const [keys, cell] of [
    [["Home", "ArrowLeft"], 36],
    [["End", "ArrowRight"], 44],
    [["Control+Home", "ArrowUp"], 0],
    [["Control+End", "ArrowDown"], 80],
  ]) {
    await you.press(...keys);
    await you.hasSelected([cell]);
    await expect(you.page.locator("[role=gridcell][tabindex='0']")).toHaveCount(1);
    await expect(you.page.locator("[role=gridcell][tabindex='0']")).toBeFocused();
  }
});

test("givens are read-only, and a digit too large for the grid is ignored", async ({ you }) => {
  await you.open("sudoku/");
  const given = gentle.puzzle.search(/\d/);
  await expect(you.page.locator("[aria-readonly=true]")).toHaveCount(
    gentle.puzzle.replaceAll(".", "").length,
  );
  await you.enter(given, (+gentle.puzzle[given] % 9) + 1, "Backspace");
  await you.hasDigits(gentle.puzzle);

  await you.open("calcudoku/");
  const before = await you.labels();
  await you.enter((await you.emptyCells())[0], 5, "Shift+Digit9");
  await you.hasLabels(before);
});

test("a placed digit clears its peers' notes in the same undo step, unless it is in conflict", async ({
  you,
}) => {
  await you.open("sudoku/");
  const [first, second] = await you.emptyCells();
  const [right, repeated] = [gentle.solution[first], /\d/.exec(gentle.puzzle)[0]];
  await you.enter(second, "n", right, repeated, "n");
  await you.hasNotes({ [second]: [right, repeated].sort().join("") });
  const noted = await you.notes();
  await you.enter(first, repeated);
  await expect(you.cells.nth(first)).toHaveAccessibleName(/conflict$/);
  await you.hasNotes(noted);
  await you.press(right);
  await you.hasNotes({ [second]: repeated });
  await you.press("Control+z");
  await you.hasNotes(noted);
});

test("a cell's name gives its cage, the cage is spelled out, and a full cage that misses is marked", async ({
  you,
}) => {
  await you.open("calcudoku/#puzzle=4:a__a_a4_3a_aa,m4m4s1a5s1a7s2");
  await you.enter(0, 1);
  await you.enter(1, 2);
  await expect(you.part("cage")).toHaveText("4×: 2 cells multiply to 4.");
  await expect(you.cells.nth(0)).toHaveAccessibleName("Row 1, column 1, 1, 4× cage, conflict");
  await expect(you.cells.nth(1)).toHaveAccessibleName("Row 1, column 2, 2, 4× cage, conflict");
  await you.press(4);
  await expect(you.cells.nth(0)).toHaveAccessibleName("Row 1, column 1, 1, 4× cage");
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
  test(`several cells are selected by ${name}, and noted in one undo step`, async ({ player }) => {
    const you = await (await player(options)).open("sudoku/");
    await select(you);
    await you.hasSelected([0, 1, 2, 3]);
    await you.page.getByRole("button", { name: /^7,/ }).click();
    await you.hasNotes([...gentle.puzzle.slice(0, 4)].map((given) => (given === "." ? "7" : "")));
    await you.button("Undo").click();
    await you.hasNoNotes();
  });
}

test("filled-in candidates are real notes, and one undo step", async ({ you }) => {
  await you.open("sudoku/");
  await you.fillCandidates();
  const empty = await you.emptyCells();
  for (const cell of empty)
    await expect(you.cells.nth(cell)).toHaveAccessibleName(
      new RegExp(`notes [\\d ]*${gentle.solution[cell]}`),
    );
  const notes = await you.notes();
  expect(notes[empty[0]]).not.toContain(/\d/.exec(gentle.puzzle)[0]);
  await you.enter(empty[0], `Shift+Digit${notes[empty[0]][0]}`);
  await you.hasNotes({ [empty[0]]: notes[empty[0]].slice(1) });
  await you.press("Control+z", "Control+z");
  await you.hasNoNotes();
});

test("by touch, with the digit picked first; the pad counts down, and cannot be double-tapped to zoom", async ({
  player,
}) => {
  const you = await (await player(PHONE)).open("sudoku/");
  await setting(you, /Pick the digit first/, true);
  const cells = (await you.emptyCells()).filter((cell) => gentle.solution[cell] === "3");
  await you.button(`3, ${cells.length} left`).tap();
  await you.hasDigits(gentle.puzzle);
  for (const cell of cells) await you.cells.nth(cell).tap();
  await expect(you.button("3, 0 left")).toHaveAttribute("aria-pressed", "true");
  await you.cells.nth(cells[0]).tap();
  await expect(you.cells.nth(cells[0])).toHaveAccessibleName(/empty/);
  const buttons = you.page.locator(".pad button, .actions button");
  const actions = () =>
    buttons.evaluateAll((all) => [...new Set(all.map((each) => getComputedStyle(each).touchAction))]);
  await expect.poll(actions).toEqual(["manipulation"]);
});

test("each setting takes effect, and holds in the other game", async ({ you }) => {
  await you.open("sudoku/");
  for (const label of [/Show the clock/, /Mark repeats/, /Clear a note/, /Highlight/])
    await setting(you, label, false);
  await you.openDialog("settings");
  await you.page.getByLabel("Theme").selectOption("dark");
  await you.open("calcudoku/#puzzle=4:a__a_a4_3a_aa,m4m4s1a5s1a7s2");
  await you.enter(3, "Shift+Digit4");
  await you.enter(0, 4);
  await you.enter(1, 4);
  await expect.poll(you.digits).toMatch(/^44/);
  await you.hasNotes({ 3: "4" });
  await expect(you.page.locator(".board :is(.conflict, .house, .twin)")).toHaveCount(0);
  await expect(you.page.getByRole("timer")).toHaveText("");
  await you.visit("stored/");
  await expect(you.page.locator("body")).toHaveCSS("background-color", "rgb(25, 24, 22)");
});

test("a cell shows just the notes that its name has, as they come and go", async ({ you }) => {
  await you.open("killer/");
  const shows = (text) => expect(you.cells.nth(0).locator(".notes")).toHaveText(text, { useInnerText: true });
  await you.enter(0, "Shift+Digit2", "Shift+Digit7");
  await shows("2 7");
  await you.press("Shift+Digit2");
  await shows("7");
  await you.press("Backspace");
  await shows("");
  await you.press("Control+z", "Control+z");
  await shows("2 7");
  await you.press("p");
  await expect(you.page.locator(".notes i").filter({ visible: true })).toHaveCount(0);
  await you.press("p", "5");
  await expect(you.cells.nth(0).locator(".notes")).toHaveCount(0);
  await you.press("Control+z");
  await shows("2 7");
  await you.hasNotes({ 0: "27" });
});

test("after a click on a control Enter still checks, and one that was tabbed to is pressed", async ({
  you,
}) => {
  await you.open("sudoku/");
  const [cell] = await you.emptyCells();
  await you.enter(cell, gentle.solution[cell]);
  await you.button("Notes").click();
  await you.press("Enter");
  await you.says("All correct so far");
  await expect(you.button("Notes")).toHaveAttribute("aria-pressed", "true");

  await (await you.openDialog("menu")).getByRole("button", { name: "Restart" }).click();
  await you.says("Restarted");
  await you.press("Enter");
  await you.says("You have not entered a digit yet");

  await you.press("Shift+Tab", "Tab", "Enter");
  await expect(you.page.getByRole("dialog", { name: "Menu" })).toBeVisible();
});

test("after a click on a control, Space in the typing grid is still a blank", async ({ you }) => {
  await you.open("your-puzzle/");
  await you.part("pad").getByText("7").click();
  await you.press("Space", 5);
  await you.hasDigits("7.5".padEnd(81, "."));
});
