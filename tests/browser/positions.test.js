// Copying a position, and opening a link with progress.

import { expect, test } from "./support/fixtures.js";
import { daily, own, saveOf } from "./support/puzzles.js";
import { modulesIn } from "./support/source.js";
import { CLIPBOARD, cellSays, pressInDrawer, showTools, storedSave } from "./support/tools.js";

const [tough, easy] = [daily("sudoku", "tough"), daily("calcudoku", "easy")];

async function copied(you, name) {
  await you.choose(name);
  await you.says("Copied");
  return you.clipboard();
}

/** The path of a link, made as another page of the site would make it. */
async function linkOf(you, { game, puzzle }, choice, layers, options) {
  await you.visit("stored/");
  const modules = await modulesIn(you.page, "links/progress");
  const link = await modules.evaluate(
    ({ site, puzzleOf, progressLink }, [id, text, ...rest]) => {
      const game = site.games.find((each) => each.id === id);
      return progressLink(puzzleOf(game, text), ...rest);
    },
    [game, puzzle, choice, layers, options],
  );
  return link.slice(you.url.length);
}

/** A link to a daily that lacks its last `leaving` digits. */
function linkNearEnd(you, puzzle, leaving) {
  const [level, date] = puzzle.id.split("/");
  const digits = leaving ? saveOf(puzzle, { leaving }).digits : [...puzzle.solution].map(Number);
  return linkOf(you, puzzle, { level, date }, { digits });
}

test("the cells and the candidates are copied, with no download after the press", async ({ player }) => {
  const you = await showTools(await (await player(CLIPBOARD)).open(tough.path));
  const [first, second] = await you.emptyCells();
  await you.enter(first, tough.solution[first]);
  await you.fillCandidates();
  await expect.poll(async () => (await you.notes())[second]).not.toBe("");
  const [notes, digits] = [await you.notes(), await you.digits()];
  const cell = notes.findIndex((each) => each.length > 2);
  // With the other notes gone, what is copied cannot be the notes.
  const [one, other] = [...notes[cell]].map((digit) => `Shift+Digit${digit}`);
  await you.enter(cell, "Control+z", one, other, one);
  await you.page.route("**/*", (route) => route.abort());

  expect(await copied(you, "Copy 81 cells")).toBe(digits);
  const lines = (await copied(you, "Copy candidates")).trimEnd().split("\n");
  const band = Array(3).fill(expect.stringMatching(/^(\|( +\d+){3} +){3}\|$/));
  const [top, rule, bottom] = [/^(\.-+){3}\.$/, /^:-+\+-+\+-+:$/, /^('-+){3}'$/].map((each) =>
    expect.stringMatching(each),
  );
  expect(lines).toEqual([top, ...band, rule, ...band, rule, ...band, bottom]);
  expect(new Set(lines.map((line) => line.replace(/[|.:+']/g, "#").replace(/[^#]/g, " "))).size).toBe(1);
  const groups = notes.with(cell, notes[cell].slice(1)).map((each, index) => each || digits[index]);
  expect(lines.join(" ").match(/\d+/g)).toEqual(groups);
});

test("a game with cages offers only the link, and shows it if the browser will not copy", async ({
  player,
}) => {
  const you = await player({
    script: () => Object.defineProperty(navigator, "clipboard", { value: undefined }),
  });
  await you.open(easy.path);
  await expect(await you.openDialog("menu")).not.toContainText(/Copy (\d|candidates)/);
  await you.button("Link with progress").click();
  await you.says(`Copy this: ${you.url}${easy.path}&progress=`);
});

for (const puzzle of [tough, own(easy.puzzle)]) {
  test(`a link carries digits, notes and removals, and Undo brings the opener's game back: ${puzzle.game}`, async ({
    player,
  }) => {
    const you = await showTools(await (await player(CLIPBOARD)).open(puzzle.path));
    const [first, second, third, fourth] = await you.emptyCells();
    await you.enter(first, puzzle.solution[first]);
    await you.enter(third, "c", puzzle.solution[third]);
    await you.enter(second, 1, 3, "x", 2);
    await you.enter(third, "c", puzzle.solution[third]);
    const [link, sent] = [await copied(you, "Link with progress"), await you.labels()];

    const friend = await (await player()).open(puzzle.path);
    await friend.enter(fourth, puzzle.solution[fourth], "p");
    await friend.visit(`${link.slice(you.url.length)}).`);
    await friend.says("has replaced yours, and counts as help. Undo brings yours back.");
    await friend.hasLabels(sent);
    await expect(friend.page).toHaveURL(you.url + puzzle.path);
    await friend.press("h");
    await friend.says("you removed the right digit");
    await friend.press("Control+z");
    await friend.reload();
    await cellSays(friend, fourth, new RegExp(`column \\d, ${puzzle.solution[fourth]}`));
    await cellSays(friend, first, /empty/);

    await you.visit(link.slice(you.url.length));
    await you.says("already at the link’s position");
    expect((await storedSave(you, puzzle)).assisted).toBe(false);
  });
}

test("a link carries colours and the savepoint", async ({ player }) => {
  const you = await showTools(await (await player(CLIPBOARD)).open(tough.path));
  const [first, second] = await you.emptyCells();
  await you.enter(first, tough.solution[first], "v", 2);
  await pressInDrawer(you, "Savepoint");
  const saved = await you.labels();
  await you.enter(second, 3, "z", tough.solution[second]);
  const [link, sent] = [await copied(you, "Link with progress"), await you.labels()];
  expect(sent[second]).toMatch(/coloured green lines/);

  const friend = await (await player()).open(link.slice(you.url.length));
  await friend.hasLabels(sent);
  await pressInDrawer(await showTools(friend), "Return");
  await friend.hasLabels(saved);
});

test("on a slow line, the notice that a link has replaced a game outlasts the wait", async ({ you }) => {
  const link = await linkNearEnd(you, tough, 3);
  await you.seed(tough, { leaving: 20 });
  await you.store("sudoku", { settings: { showTools: true } });
  const release = await you.holdBack("**/toolkit.js");
  await you.page.goto(you.url + link, { waitUntil: "commit" });
  await you.says(/has replaced yours.*Loading/);
  release();
  await you.says(/Undo brings yours back\.$/);
});

test("a link pasted into an open game applies once, whatever Back and Forward do", async ({ you }) => {
  const link = await linkNearEnd(you, tough, 3);
  await you.open(daily("sudoku", "gentle").path);
  await you.page.goto(you.url + link);
  await expect.poll(you.emptyCells).toHaveLength(3);
  await you.fill(tough.solution, 2);
  await you.page.goBack();
  await you.hasDigits(daily("sudoku", "gentle").puzzle);
  await you.page.goForward();
  await expect.poll(you.emptyCells).toHaveLength(2);
});

test("a nearly finished link gives no best time, even after Undo and Redo", async ({ you }) => {
  await you.open(await linkNearEnd(you, easy, 1));
  await you.press("Control+z", "Control+y");
  await you.fill(easy.solution);
  await you.says("with help");
});

test("a link to a solved puzzle starts a replay, and the result stands", async ({ you }) => {
  const link = await linkNearEnd(you, easy, 2);
  await you.store("calcudoku", { "solved:easy/2027-03-": { 10: [245, 0, 0, 0, 0, 1, 0] } });
  await you.open(link);
  await you.says("as a replay");
  await you.fill(easy.solution);
  await you.says("Solved in 4:05. That is your first result");
});

test("a damaged link, one for another day and one with the finished grid change nothing", async ({ you }) => {
  const [link, finished] = [await linkNearEnd(you, tough, 3), await linkNearEnd(you, tough, 0)];
  await you.resume(tough, { leaving: 20 });
  const labels = await you.labels();
  const otherDay = await linkNearEnd(you, daily("sudoku", "tough", "2027-03-09"), 3);
  for (const [path, words] of [
    [link.slice(0, -5), "damaged"],
    [`${tough.path}&progress=`, "damaged"],
    [`${tough.path}&progress=%E0%A4%A`, "damaged"],
    [otherDay.replace("03-09", "03-10"), "another puzzle"],
    [finished, "finished grid"],
  ]) {
    await you.open(path);
    await you.says(words);
    await you.hasLabels(labels);
  }
  expect((await storedSave(you, tough)).assisted).toBe(false);
});

test("a link whose script does not arrive is kept for the next try", async ({ you }) => {
  const link = await linkNearEnd(you, easy, 2);
  await you.page.route("**/arrival.js", (route) => route.abort());
  await you.visit(link);
  await you.says("did not load");
  await you.page.unrouteAll();
  await Promise.all([you.page.waitForEvent("load"), you.button("Try again").click()]);
  await expect.poll(you.emptyCells).toHaveLength(2);
});

test("a link can open with its hint explained, but does not erase a mistake unseen", async ({ you }) => {
  const choice = { level: "", text: tough.puzzle };
  const { digits } = saveOf(tough, { leaving: 30 });
  await you.open(await linkOf(you, tough, choice, { digits }, { explainsHint: true }));
  await expect(you.hint).toHaveAttribute("data-presses", "2");
  await expect(you.page.locator(".board .pattern").first()).toBeVisible();

  const cell = digits.indexOf(0);
  const wrong = digits.with(cell, (+tough.solution[cell] % 9) + 1);
  await you.open(await linkOf(you, tough, choice, { digits: wrong }, { explainsHint: true }));
  await you.says(/Undo brings yours back\. First, a wrong digit/);
  await expect.poll(you.emptyCells).toHaveLength(29);
});
