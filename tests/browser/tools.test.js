// "More tools": colours, corner notes, highlights and the savepoint.

import { readFileSync } from "node:fs";
import axe from "axe-core";
import { expect, test } from "./support/fixtures.js";
import { LAPTOP, PHONE, layoutShift } from "./support/product.js";
import { daily, saveOf } from "./support/puzzles.js";
import { cellSays, pressInDrawer, showTools, storedSave, toolbar } from "./support/tools.js";

const [tough, easy, expert] = [
  daily("sudoku", "tough"),
  daily("calcudoku", "easy"),
  daily("calcudoku", "expert"),
];
const SMALL = { ...PHONE, viewport: { width: 375, height: 553 } };

/** Opens a puzzle with the tools on, and returns its empty cells. */
async function begin(you, puzzle) {
  await showTools(await you.open(puzzle.path));
  return you.emptyCells();
}

/** Gives a cell a note, a corner note, a colour for the note and one for itself, and makes a savepoint. */
async function markUp(you, cell) {
  await you.enter(cell, "c", 1, "x", 2, "b", "Shift+Digit3", 1, "v", 6, "s", "z");
  await cellSays(you, cell, /notes 1, .*corners 2, 1 in green diamond, coloured grey mesh$/);
  return you.labels();
}

const cellsSaying = (you, words) => async () =>
  (await you.labels()).flatMap((label, cell) => (label.includes(words) ? [cell] : []));

test("with the tools off, their files are not fetched and their keys do nothing", async ({ you, server }) => {
  await you.open(tough.path);
  const [cell] = await you.emptyCells();
  await you.enter(cell, "v", "Control+a", 1);
  await cellSays(you, cell, /column \d, 1(, conflict)?$/);
  expect(server.requests.filter((path) => /tools(\.css|\/toolkit)/.test(path))).toEqual([]);

  await pressInDrawer(await showTools(you), "Hide tools");
  await expect(toolbar(you)).toBeHidden();
  await you.enter(cell, "v", 2);
  await cellSays(you, cell, /column \d, 2(, conflict)?$/);
});

for (const puzzle of [tough, easy]) {
  test(`marks survive a reload, reach a second tab, and are undone one by one: ${puzzle.game}`, async ({
    you,
  }) => {
    const [cell] = await begin(you, puzzle);
    const [blank, other] = [await you.labels(), await you.tab(puzzle.path)];
    const marked = await markUp(you, cell);
    await other.hasLabels(marked);
    await pressInDrawer(other, "Hide tools");
    await expect(toolbar(you)).toBeHidden();
    await you.reload();
    await you.hasLabels(marked);
    await expect(you.page.locator(".board .swatch")).toBeVisible();

    await you.press(...Array(5).fill("Control+z"));
    await you.hasLabels(blank);
    await expect(you.button("Undo")).toBeDisabled();
    await you.press(...Array(5).fill("Control+y"));
    await you.choose("Restart");
    await other.hasLabels(blank);
    await you.press("Control+z");
    await other.hasLabels(marked);
  });
}

test("Space goes through the modes, even after a click, and still presses a button that was tabbed to", async ({
  you,
}) => {
  await begin(you, tough);
  const pressed = toolbar(you).getByRole("button", { pressed: true });
  for (const mode of ["Notes", "Corner", "Colour", "Badge", "Highlight", "Digit"]) {
    await you.press("Space");
    await expect(pressed).toHaveAccessibleName(mode);
  }
  await you.button("Corner").click();
  await you.press("Shift+Space");
  await expect(you.button("Notes")).toHaveAttribute("aria-pressed", "true");
  await you.press("Tab", "Tab", "Space");
  await expect(pressed).toHaveAccessibleName("Badge");
});

test("by touch, all cells are selected and coloured, and Erase takes what is written first", async ({
  player,
}) => {
  const you = await player(PHONE);
  const [cell] = await begin(you, easy);
  await you.button("Colour").tap();
  await pressInDrawer(you, "Select all");
  await you.button("5, purple bars").tap();
  await expect.poll(cellsSaying(you, "purple bars")).toHaveLength(16);
  await you.cells.nth(cell).tap();
  await you.button("2, orange dots").tap();
  await you.button("Digit").tap();
  await you.part("pad").getByText(easy.solution[cell]).tap();
  await cellSays(you, cell, /column \d, \d, .*coloured orange dots, coloured purple bars/);
  await you.button("Erase").tap();
  await cellSays(you, cell, /empty, .*coloured orange dots/);
  await you.button("Erase").tap();
  await cellSays(you, cell, /empty, \S+ cage$/);
  await pressInDrawer(you, "Clear colours");
  await expect.poll(cellsSaying(you, "coloured")).toEqual([]);
});

test("each colour has a pattern and a badge of its own, whatever its hue", async ({ you }) => {
  await begin(you, tough);
  await you.page.evaluate(() => {
    for (const each of document.querySelectorAll("[data-colour]")) {
      each.style.setProperty("--hue", "black");
      each.style.setProperty("--tint", "white");
    }
  });
  for (const [key, selector] of [
    ["v", ".palette .swatch"],
    ["b", ".badges .badge"],
  ]) {
    await you.press(key);
    const looks = () =>
      you.page.locator(selector).evaluateAll((all) => {
        const styles = all.map((each) => getComputedStyle(each, "::before"));
        return new Set(
          styles.map((style) =>
            [style.background, style.borderRadius, style.borderWidth, style.rotate].join(),
          ),
        ).size;
      });
    await expect.poll(looks).toBe(6);
  }
});

test("with the digit picked first, a tap makes a corner note", async ({ you }) => {
  await you.store("sudoku", { settings: { digitFirst: true } });
  const [first, second] = await begin(you, tough);
  await you.button("Corner").click();
  await you.part("pad").getByText("7").click();
  for (const cell of [first, second]) await you.cells.nth(cell).click();
  await expect.poll(cellsSaying(you, "corners 7")).toEqual([first, second]);
});

test("removing a corner note tells a hint nothing, and removing a centre note does", async ({ you }) => {
  const [cell] = await begin(you, tough);
  const answer = tough.solution[cell];
  await you.button("Centre").click();
  await you.enter(cell, "x", answer, answer, "h");
  await you.says("Look for this");
  await you.enter(cell, "c", answer);
  await expect(you.cells.nth(cell).locator(".centre")).toHaveText(answer);
  await you.press((+answer % 9) + 1, answer, "h");
  await you.says("you removed the right digit");
});

test("a hint's step is drawn without the player's colours and layout, which then come back", async ({
  you,
}) => {
  await begin(you, tough);
  await you.button("Centre").click();
  await you.fillCandidates();
  await you.press("Control+a", "v", 1, "t", "h");
  const own = you.page.locator(".board :is(.paint, .free, .lit-pair)");
  await you.says("Look for this");
  await expect(own.first()).toBeVisible();
  await you.press("h");
  await expect(you.page.locator(".board .pattern").first()).toBeVisible();
  await expect(own).toHaveCount(0);
  await you.press("h");
  await expect.poll(cellsSaying(you, "blue stripes")).toHaveLength(81);
});

test("a digit's cells and those with two candidates are lit, in this puzzle only", async ({ you }) => {
  await begin(you, tough);
  await you.fillCandidates();
  await expect.poll(async () => (await you.notes()).join("")).not.toBe("");
  const notes = await you.notes();
  const where = (holds) => notes.flatMap((each, cell) => (holds(each) ? [cell] : []));
  const fives = where((each) => each.includes("5"));
  await you.press("Control+z", "f", 5);
  await you.hasNoNotes();
  await expect.poll(cellsSaying(you, "can take 5")).toEqual(fives);
  await you.press("Control+y", "t");
  await you.reload();
  await expect.poll(cellsSaying(you, "two candidates")).toEqual(where((each) => each.length === 2));
  await you.enter(fives[0], "Shift+Digit5");
  await expect.poll(cellsSaying(you, "can take 5")).toEqual(fives.slice(1));
  await you.pick("Gentle");
  await you.hasDigits(daily("sudoku", "gentle").puzzle);
  await you.press("v");
  await expect(you.page.locator(".lit, .lit-pair")).toHaveCount(0);
});

const viewOn = (you) => async () => {
  const words = (await you.labels()).join();
  const centred = await you.page.locator(".board .centre").count();
  return [/can take \d/.exec(words)?.[0], words.includes("two candidates") && "pairs", centred && "centred"]
    .filter(Boolean)
    .join(", ");
};

test("highlights and the layout are undone and redone among the moves, from either tab", async ({ you }) => {
  const [cell] = await begin(you, tough);
  await you.press("f", 5, 6, "t");
  await you.enter(cell, "c", 1);
  await you.button("Centre").click();
  const other = await you.tab(tough.path);
  const states = [
    ["", ""],
    ["can take 5", ""],
    ["can take 6", ""],
    ["can take 6, pairs", ""],
    ["can take 6, pairs", "1"],
    ["can take 6, pairs, centred", "1"],
  ];
  async function bothShow([view, notes]) {
    for (const tab of [you, other]) {
      await expect.poll(viewOn(tab)).toBe(view);
      await tab.hasNotes({ [cell]: notes });
    }
  }
  for (const [index, state] of states.toReversed().entries()) {
    if (index) await (index % 2 ? other : you).press("Control+z");
    await bothShow(state);
  }
  await expect(you.button("Undo")).toBeDisabled();
  await you.reload();
  await expect(toolbar(you)).toBeVisible();
  for (const state of states.slice(1)) {
    await you.button("Redo").press("Enter");
    await bothShow(state);
  }
  await expect(you.button("Redo")).toBeDisabled();

  await you.press("Control+z", "Control+z");
  await you.enter(cell, "Shift+Digit2");
  await bothShow(["can take 6, pairs", "2"]);
  await expect(you.button("Redo")).toBeDisabled();
  await you.button("Centre").click();
  await pressInDrawer(you, "Hide tools");
  await you.press("Control+z");
  await bothShow(["", ""]);
  await expect(you.button("Undo")).toBeDisabled();
});

test("highlights alone begin no game, keep a short history, and stay through Return and a rewind", async ({
  you,
}) => {
  const [cell] = await begin(you, easy);
  await you.press("f", ...Array(26).fill([1, 2]).flat());
  await expect
    .poll(() => storedSave(you, easy))
    .toMatchObject({ undo: [], assisted: false, tools: { highlight: { digit: 2 } } });
  expect((await storedSave(you, easy)).tools.history.undo).toHaveLength(50);

  const wrong = (+easy.solution[cell] % 4) + 1;
  await you.enter(cell, "s", "z", wrong, "f", 3, "r");
  await cellSays(you, cell, /empty/);
  await expect.poll(viewOn(you)).toBe("can take 3");
  await you.press("Control+z", 4);
  await you.choose("Back to last correct");
  await you.says("Digits taken back: 1.");
  await expect.poll(viewOn(you)).toBe("can take 4");
  await you.press("Control+z");
  await cellSays(you, cell, /since the savepoint/);
});

test("the mode and the colour for notes survive a reload, and each tab keeps its own", async ({ you }) => {
  const [cell] = await begin(you, tough);
  await you.press("c");
  await you.reload();
  await expect(you.button("Notes")).toHaveAttribute("aria-pressed", "true");
  await you.enter(cell, 1, "b", "Shift+Digit3");
  await you.reload();
  await expect(you.button("Badge")).toHaveAttribute("aria-pressed", "true");
  await (await you.tab(tough.path)).button("Corner").click();
  await expect.poll(async () => (await storedSave(you, tough)).tools.mode).toBe("corner");
  await you.enter(cell, 1);
  await cellSays(you, cell, /1 in green diamond/);
});

test("damaged tools cost neither a save nor its highlight", async ({ you }) => {
  const history = { depth: 1, undo: [null, [1, "digit", 77], [1, "theme", true]], redo: 3 };
  await you.store("sudoku", {
    settings: { showTools: true },
    [`game:${tough.id}`]: {
      ...saveOf(tough, { leaving: 40 }),
      tools: { mode: "toString", colour: 9, history, highlight: { digit: 5 } },
    },
  });
  await you.open(tough.path);
  await expect.poll(viewOn(you)).toBe("can take 5");
  await expect(you.button("Digit")).toHaveAttribute("aria-pressed", "true");
  await you.press("Control+z");
  await expect.poll(you.emptyCells).toHaveLength(41);
  await expect.poll(viewOn(you)).toBe("can take 5");
});

test("a branch is tried and left without the solver, and is no help", async ({ you }) => {
  await you.page.route("**/*.wasm", (route) => route.abort());
  const [first, second] = await begin(you, easy);
  async function cannotReturn() {
    await you.openDialog("drawer");
    await expect(you.button("Return")).toBeDisabled();
    await you.closeDialog();
  }
  await cannotReturn();
  const marked = await markUp(you, first);
  await you.press("s", "s");
  await you.enter(second, (+easy.solution[second] % 4) + 1, "v", 2, "z");
  await cellSays(you, second, /since the savepoint/);
  const branch = await you.labels();
  await you.reload();
  await pressInDrawer(you, "Return");
  await you.press("r");
  await you.hasLabels(marked);
  await you.press("Control+z");
  await you.hasLabels(branch);
  await pressInDrawer(you, "Drop savepoint");
  await cannotReturn();
  await you.press("Control+z", "r");
  await you.hasLabels(marked);
  await you.fill(easy.solution);
  await you.says(/Solved in \d+:\d\d\./);
  await expect(you.page.locator(".board .paint")).toHaveCount(0);
});

test("Back to last correct keeps the marks from before the mistake", async ({ you }) => {
  const [first, second] = await begin(you, tough);
  const marked = await markUp(you, first);
  await you.enter(second, (+tough.solution[second] % 9) + 1, "v", 2, "s");
  await you.choose("Back to last correct");
  await you.hasLabels(marked);
  await you.enter(second, "z", tough.solution[second], "r");
  await you.hasLabels(marked);
});

test("marks are exported, forgotten and imported", async ({ you }) => {
  const [cell] = await begin(you, tough);
  const blank = await you.labels();
  const unlit = await markUp(you, cell);
  await you.press("t");
  await expect.poll(viewOn(you)).toContain("pairs");
  const marked = await you.labels();
  await you.part("export").scrollIntoViewIfNeeded();
  const [download] = await Promise.all([you.page.waitForEvent("download"), you.part("export").click()]);
  you.page.once("dialog", (dialog) => dialog.accept());
  await you.part("forget").click();
  await you.hasLabels(blank);
  await expect(toolbar(you)).toBeHidden();
  await expect.poll(you.stored).toEqual({});
  await you.part("file").setInputFiles({
    name: "record.json",
    mimeType: "application/json",
    buffer: readFileSync(await download.path()),
  });
  await you.hasLabels(marked);
  await expect(toolbar(you)).toBeVisible();
  await you.enter(cell, "Control+z");
  await you.hasLabels(unlit);
});

test("a first-release save takes marks, and its own undo still works", async ({ you }) => {
  await showTools(await you.resume(tough, { leaving: 5 }));
  const [cell] = await you.emptyCells();
  await markUp(you, cell);
  await you.press(...Array(6).fill("Control+z"));
  await expect.poll(you.emptyCells).toHaveLength(6);
  await you.enter(cell, tough.solution[cell]);
  await expect.poll(async () => (await storedSave(you, tough)).undo).toEqual([[[cell, 0, 0]]]);
});

for (const file of ["toolkit.js", "tools.css"]) {
  test(`when ${file} does not arrive, the game plays on and keeps its marks`, async ({ you }) => {
    const [first, second] = await begin(you, tough);
    await markUp(you, first);
    await you.page.route(`**/${file}`, (route) => route.abort());
    await you.reload();
    await you.says("did not load");
    await you.enter(second, "Shift+Digit4");
    await you.hasNotes({ [second]: "4" });
    await you.choose("Hide tools");
    await you.says("did not load");
    await you.page.unrouteAll();
    await you.button("Try again").click();
    await cellSays(you, first, /corners 2, 1 in green diamond, coloured grey mesh/);
  });
}

test("impatient presses while the tools load turn them on once", async ({ you }) => {
  await you.open(tough.path);
  const release = await you.holdBack("**/tools.css");
  await you.choose("More tools");
  await you.choose("More tools");
  release();
  await expect(toolbar(you)).toBeVisible();
  await expect(you.page.locator(".palette")).toHaveCount(1);
});

test("the tools work offline, and the list of keys has theirs", async ({ offlinePlayer }) => {
  const you = await offlinePlayer();
  await markUp(you, (await begin(you, easy))[0]);
  await you.choose("Keys");
  await expect(you.page.locator(".keys").last()).toContainText(/Space\s*Next mode.*Ctrl\+A\s*Select all/);
});

const FURNITURE = "[role=grid], .message, .modes, .keypad, .actions";
const boxes = (you, selector) =>
  you.page.locator(selector).evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));

for (const puzzle of [tough, expert]) {
  test(`at 360×640 a change of mode moves nothing, and each fits: ${puzzle.game}`, async ({ player }) => {
    const you = await showTools(await (await player(PHONE)).open(puzzle.path));
    const before = await boxes(you, FURNITURE);
    for (const name of ["Digit", "Notes", "Centre", "Corner", "Colour", "Badge", "Highlight"]) {
      await you.button(name).tap();
      await expect(toolbar(you).getByRole("button", { pressed: true })).toHaveText(name);
      expect(await boxes(you, FURNITURE), name).toEqual(before);
      const isOutOrSmall = ({ left, right, bottom, width, height }) =>
        left < 0 || right > 360 || bottom > 640 || width < 36 || height < 40;
      expect((await boxes(you, ".desk button:visible")).filter(isOutOrSmall), name).toEqual([]);
      await expect(you.part("open"), `the help for ${name} fits`).toBeHidden();
    }
  });
}

for (const [name, device] of Object.entries({ phone: PHONE, "short phone": SMALL, laptop: LAPTOP })) {
  test(`on a ${name}, tools that were left on arrive without a shift`, async ({ player }) => {
    const you = await player({ ...device, time: null });
    await you.store("sudoku", { settings: { showTools: true } });
    const release = await you.holdBack("**/tools.css");
    await you.page.goto(`${you.url}calcudoku/#level=expert`, { waitUntil: "commit" });
    await you.cells.first().waitFor();
    const before = await boxes(you, FURNITURE);
    await you.says("Loading");
    release();
    await expect(toolbar(you)).toBeInViewport({ ratio: 0.99 });
    await expect(you.page.locator(".actions")).toBeInViewport({ ratio: 0.99 });
    expect(await boxes(you, FURNITURE)).toEqual(before);
    expect(await layoutShift(you.page)).toBe(0);
  });
}

for (const [colorScheme, puzzle, device] of [
  ["light", tough, LAPTOP],
  ["dark", easy, PHONE],
]) {
  test(`axe finds nothing in the tools: ${colorScheme}`, async ({ player }) => {
    const you = await player({ ...device, colorScheme });
    await markUp(you, (await begin(you, puzzle))[0]);
    await you.page.evaluate(axe.source);
    for (const name of ["Colour", "Badge", "Highlight"]) {
      await you.button(name).click();
      const faults = await you.page.evaluate(async () => {
        const { violations } = await window.axe.run(".game", { rules: { "target-size": { enabled: true } } });
        return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
      });
      expect(faults, name).toEqual([]);
    }
  });
}
