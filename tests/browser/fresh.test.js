// Fresh puzzles: New game and practice of a technique, the wait for them, and their links.

import { expect, test } from "./support/fixtures.js";
import { builtInLevels } from "./support/levels.js";
import { gridpress, jsonLines } from "./support/product.js";
import { NOON, bank, daily, numbered } from "./support/puzzles.js";
import { oneLevelDist } from "./support/sites.js";
import { CLIPBOARD } from "./support/tools.js";

const WORKER = "**/workers/fresh.js";
const LONGER_THAN_PATIENCE_MS = 7000;
const easy = daily("calcudoku", "easy");
const result = [60, 0, 0, 0, 0, 1, 0];

const graded = (text) => jsonLines(["grade", "--full", "-"], text)[0];
const stop = (you) => you.page.getByRole("dialog").getByRole("button", { name: "Stop" });
const isAt = (you, path) => expect(you.page).toHaveURL(you.url + path);

/** No spare is taken while the clock stands still, however busy the machine. */
const stopClock = (you) => you.page.clock.pauseAt(Date.parse(NOON) + 3_600_000);

/** Waits for a fresh puzzle other than the one given, and returns what the command line says of it. */
async function freshPuzzle(you, level, before) {
  const linked = () => new RegExp(`#level=${level}&puzzle=(.+)`).exec(you.page.url())?.[1];
  const isNew = () => !!linked() && linked() !== before?.linked;
  await expect.poll(isNew, { timeout: 100_000 }).toBe(true);
  return { ...graded(linked()), linked: linked() };
}

/** The puzzles that are ready, in any game. */
const ready = (you) =>
  you.page.evaluate(async () => {
    const outcome = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const texts = [];
    for (const { name } of await indexedDB.databases()) {
      const database = await outcome(indexedDB.open(name));
      const entries = await outcome(database.transaction("ready").objectStore("ready").getAll());
      texts.push(...entries.map(({ fresh }) => fresh.puzzle));
      database.close();
    }
    return texts;
  });

async function readyPuzzle(you) {
  await expect.poll(() => ready(you)).toHaveLength(1);
  return (await ready(you))[0];
}

/** The generator never answers. */
const stall = (you) =>
  you.page.context().route(WORKER, (route) => route.fulfill({ contentType: "text/javascript", body: "" }));

test(
  "offline, New game gives a proved puzzle at every level",
  { tag: "@slow" },
  async ({ offlinePlayer }) => {
    test.slow();
    // The profile is shared, so its clock must go on running. Only the timer that takes a spare is held.
    const script = () => {
      const usual = setTimeout;
      window.setTimeout = (work, ms, ...more) => usual(work, ms === 6000 ? 600_000 : ms, ...more);
    };
    const you = await offlinePlayer({ script });
    const levels = builtInLevels();
    expect(levels).toHaveLength(20);
    for (const { game, id, grade, size = 9 } of levels) {
      await you.open(`${game}/#level=${id}`);
      await you.pick("New game");
      const fresh = await freshPuzzle(you, id);
      expect(fresh).toMatchObject({ game, grade, solutions: 1 });
      expect(bank(game, id)).not.toContain(fresh.puzzle);
      await expect(you.cells).toHaveCount(size * size);
    }
  },
);

test("a fresh puzzle is saved, resumed, shared and counted, and leads to another", async ({ player }) => {
  const you = await player(CLIPBOARD);
  await you.open("calcudoku/#level=normal");
  await you.choose("New game");
  const fresh = await freshPuzzle(you, "normal");
  const path = `calcudoku/#level=normal&puzzle=${fresh.linked}`;
  await expect(you.part("name")).toHaveText("Calcudoku · Fresh");
  await you.fill(fresh.solution, 1);
  await expect.poll(you.emptyCells).toHaveLength(1);
  await you.choose("Link with progress");
  await you.says("Copied");
  const withProgress = await you.clipboard();

  await you.visit("");
  await expect(you.part("resume")).toContainText("Calcudoku · Normal · Fresh");
  await expect(you.part("resume").getByRole("link")).toHaveAttribute("href", you.url + path);
  await you.open("calcudoku/");
  await isAt(you, path);
  await you.fill(fresh.solution);
  await you.button("Share").click();
  await expect.poll(you.clipboard).toContain("Calcudoku · Normal · Fresh: solved in");
  const shared = (await you.clipboard()).split("\n").at(-1);
  await you.reload();
  await you.says("Solved");
  await you.part("record-normal").scrollIntoViewIfNeeded();
  await expect(you.part("record-normal")).toContainText(/Solved 1 Best \d/);
  await expect(you.part("streak")).toContainText("Current streak: 0.");

  const friend = await (await player()).open(shared.slice(you.url.length));
  await friend.says("The time to beat is");
  await isAt(friend, path);
  await friend.open(withProgress.slice(you.url.length));
  await expect.poll(friend.emptyCells).toHaveLength(1);

  await you.store("calcudoku", { "solved:normal/2027-03-": { 10: result } });
  await you.open(path);
  await you.link("Play another").click();
  await freshPuzzle(you, "normal", fresh);
  await you.page.goBack();
  await isAt(you, path);
});

test("a link's puzzle counts for its level only if it has that level's size and grade", async ({ you }) => {
  const [tough, diabolical] = ["tough", "diabolical"].map((level) => bank("sudoku", level)[0]);
  const small = gridpress(["generate", "sudoku", "--size=6", "--grade=1", "--seed=1", "--count=1"]);
  for (const [level, text, name] of [
    ["tough", tough, "Sudoku · Fresh"],
    ["diabolical", diabolical, "Sudoku · Fresh"],
    ["gentle", tough, "Your puzzle"],
    ["extreme", diabolical, "Your puzzle"],
    ["gentle", graded(small).puzzle, "Your puzzle"],
    ["gone", tough, "Your puzzle"],
  ]) {
    await you.open(`sudoku/#level=${level}&puzzle=${text}`);
    await you.hasDigits(text);
    await expect(you.part("name"), level).toHaveText(name);
  }
});

test("the next puzzle is ready beforehand, for one tab only, and is no part of the record", async ({
  you,
  server,
}) => {
  await you.open(easy.path);
  await you.hint.click();
  await you.says("Press Hint again");
  expect(server.requests.filter((path) => /fresh|supply/.test(path))).toEqual([]);
  await you.openPicker();
  const text = await readyPuzzle(you);
  expect(JSON.stringify(await you.stored())).not.toContain(text);

  await stall(you);
  await you.closeDialog();
  const tabs = [you, await you.tab(easy.path)];
  await Promise.all(tabs.map(({ page }) => page.evaluate(() => (location.hash = "level=easy&mode=fresh"))));
  await expect.poll(() => tabs.filter(({ page }) => page.url().endsWith(text)).length).toBe(1);
  await expect(stop(tabs.find(({ page }) => !page.url().endsWith(text)))).toBeVisible();
});

test("opening one starts on the next, which is dropped if the level changes", async ({ player, serve }) => {
  const server = await serve({ "/": oneLevelDist(4) });
  const you = await (await player({ url: server.url })).open("calcudoku/#level=easy&mode=fresh");
  const first = await freshPuzzle(you, "easy");
  expect(await readyPuzzle(you)).not.toBe(first.puzzle);
  server.mounts["/"] = oneLevelDist(5);
  await you.open("calcudoku/#level=easy&mode=fresh");
  await freshPuzzle(you, "easy");
  await expect(you.cells).toHaveCount(25);
});

test("New game works with storage blocked", async ({ player }) => {
  const script = () => {
    const refuse = () => {
      throw new DOMException("blocked", "SecurityError");
    };
    for (const name of ["localStorage", "indexedDB"]) Object.defineProperty(window, name, { get: refuse });
  };
  const you = await (await player({ script })).open(easy.path);
  await you.pick("New game");
  await you.fill((await freshPuzzle(you, "easy")).solution);
  await you.says("Solved");
});

test("Stop, Escape and Back each end the wait, and leave the game as it was", async ({ you }) => {
  await stall(you);
  await you.resume(easy, { leaving: 3 });
  for (const cancel of [() => stop(you).click(), () => you.press("Escape"), () => you.page.goBack()]) {
    await you.pick("New game");
    await expect(you.page.getByRole("progressbar", { name: "Making a puzzle…" })).toBeVisible();
    await expect.poll(() => you.page.workers().length).toBe(1);
    await cancel();
    await expect(you.page.getByRole("dialog")).toHaveCount(0);
    await expect.poll(() => you.page.workers().length).toBe(0);
    await you.page.clock.runFor(LONGER_THAN_PATIENCE_MS);
    await isAt(you, easy.path);
    await expect.poll(you.emptyCells).toHaveLength(3);
  }
});

test("a page that has no board yet shows the wait, and Stop gives today's puzzle", async ({ you }) => {
  await stall(you);
  await you.visit("sudoku/#practise=pointing");
  await stop(you).click();
  await isAt(you, daily("sudoku", "gentle").path);
  await you.hasDigits(daily("sudoku", "gentle").puzzle);
});

test("after a few seconds the bank stands in, with no daily that is soon to come", async ({ you }) => {
  await stall(you);
  await you.visit("sudoku/#level=tough&mode=fresh");
  await expect(stop(you)).toBeVisible();
  await you.page.clock.runFor(LONGER_THAN_PATIENCE_MS);
  await you.says("this one is from the site’s bank");
  await you.hasDigits(daily("sudoku", "tough", "2027-03-09").puzzle);
  await expect(you.page.getByRole("dialog")).toHaveCount(0);
});

for (const file of ["workers/fresh.js", "upper.wasm", "fresh.json"]) {
  test(`without ${file}, New game gives an unsolved practice puzzle`, async ({ you, server }) => {
    server.missing = (path) => path.endsWith(file);
    await you.store("calcudoku", { "solved:easy": { "/1": result } });
    await you.open(easy.path);
    for (const number of [2, 3]) {
      await you.pick("New game");
      await isAt(you, numbered("calcudoku", "easy", number).path);
      await you.says("this one is from the site’s bank");
    }
  });
}

test("practising a technique gives a puzzle that needs it, and Back returns to the lesson", async ({
  you,
}) => {
  await stopClock(you);
  await you.visit("sudoku/techniques/skyscraper/");
  await you.page.goto(`${you.url}sudoku/#practise=skyscraper`);
  const fresh = await freshPuzzle(you, "diabolical");
  expect(fresh.rungs.skyscraper).toBeGreaterThan(0);
  await you.says("This fresh puzzle needs: Skyscraper.");
  await you.choose("Walkthrough");
  await you.command("next");
  const steps = Object.values(fresh.rungs).reduce((sum, count) => sum + count);
  await you.says(`Step 1 of ${steps}:`);
  await you.page.goBack();
  await isAt(you, "sudoku/techniques/skyscraper/");
  await you.page.goForward();
  await you.hasDigits(fresh.puzzle);
});

test("a technique that no level needs is practised on its examples, unsolved ones first", async ({ you }) => {
  await stopClock(you);
  const seen = [];
  await you.open("sudoku/#practise=jellyfish");
  await expect(you.status.getByRole("link")).toHaveAttribute("href", /sudoku\/techniques\/jellyfish\/$/);
  while (!(await you.status.textContent()).includes("replay")) {
    await you.says("one of the site’s examples");
    const { puzzle, rungs } = graded(await you.digits());
    expect(rungs.jellyfish).toBeGreaterThan(0);
    expect(seen).not.toContain(puzzle);
    seen.push(puzzle);
    const id = `/${puzzle}`;
    await you.store("sudoku", { [`solved:${id.slice(0, -2)}`]: { [id.slice(-2)]: result } });
    await you.open("sudoku/#practise=jellyfish");
  }
  await you.hasDigits(seen[0]);
});

test("an address that names no level or technique gives today's puzzle", async ({ you }) => {
  for (const fragment of ["practise=constructor", "level=gone&mode=fresh"]) {
    await you.open(`calcudoku/#${fragment}`);
    await you.says("That link names no puzzle here");
    await isAt(you, easy.path);
  }
});

test("a frame makes no puzzles, and its finish offers one from the bank", async ({ you, server }) => {
  const expert = daily("calcudoku", "expert");
  await you.seed(expert);
  await you.open("calcudoku/embed.html#level=expert");
  await expect(await you.openDialog("menu")).not.toContainText("New game");
  await you.closeDialog();
  await you.fill(expert.solution);
  await expect(you.link("Play another")).toHaveAttribute("href", "#level=expert&number=1");
  expect(server.requests.filter((path) => /fresh|supply/.test(path))).toEqual([]);
});
