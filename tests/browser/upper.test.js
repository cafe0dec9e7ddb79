// Hints, walkthroughs, the paste box and lessons, past the standard ladder.

import { expect, test } from "./support/fixtures.js";
import { INKALA, fullStepsOf, hardExamples } from "./support/hard-puzzles.js";
import { PHONE, jsonLines } from "./support/product.js";
import { NOON, daily, reasonIn, storageKey } from "./support/puzzles.js";
import { prolongNextSearch, threadTimer } from "./support/responsiveness.js";

const INKALA_PATH = `sudoku/#puzzle=${INKALA}`;
const LOOKING = "Looking for the next step";
const gradeOf = (text) => jsonLines(["grade", "--full", "-"], text)[0];
const cellOf = ([row, column]) => row * 9 + column - 10;
const searchBar = (you) => you.page.getByRole("progressbar");

/** The hints that the save of Inkala's puzzle has counted. */
async function hintsCounted(you) {
  const save = (await you.stored())[storageKey(you.url, "sudoku", `game:/${INKALA}`)];
  return JSON.parse(save ?? "{}").hints ?? 0;
}

/**
 * Makes every search stall in its worker, as a very long one would, once it has moved on by a rung. They
 * go on when the function that this returns is called.
 */
async function stallSearches(you) {
  function stall() {
    const post = self.postMessage;
    let [first, hasStalled] = [undefined, false];
    self.postMessage = (message) => {
      post(message);
      first ??= message.progress;
      if (hasStalled || !(message.progress?.rung > first?.rung)) return;
      hasStalled = true;
      const request = new XMLHttpRequest();
      request.open("GET", "questions.js?stalled", false);
      request.send();
    };
  }
  await you.page.route("**/workers/upper.js", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `(${stall})();${await response.text()}` });
  });
  return you.holdBack(/\?stalled$/);
}

/** Presses Hint, and returns the worker that searches. */
async function startSearch(you) {
  const started = you.page.waitForEvent("worker", (worker) => worker.url().endsWith("/workers/upper.js"));
  await you.hint.click();
  return started;
}

/** Opens Inkala's puzzle, and presses Hint. Returns the stalled search's worker, and what lets it go on. */
async function startLongSearch(you) {
  const release = await stallSearches(you);
  await you.open(INKALA_PATH);
  const worker = await startSearch(you);
  await you.says(LOOKING);
  await expect.poll(() => searchBar(you).evaluate((bar) => bar.value)).toBeGreaterThan(0);
  // So that the page has seen the search on show, however fast the test goes.
  await you.page.clock.runFor(1000);
  return { release, worker };
}

const hasEnded = (you, worker) => expect.poll(() => you.page.workers().includes(worker)).toBe(false);

/** Notes in `window.modules` the wasm modules that the page's own thread asks for. */
function noteModules() {
  const { fetch } = window;
  window.modules = [];
  window.fetch = (url, options) => {
    window.modules.push(...(/\w+\.wasm$/.exec(url) ?? []));
    return fetch(url, options);
  };
}

const FRAMES_OF_LONG_SEARCH = 10;
/** Processor time on the page's thread. The slowest press takes about a tenth of this. */
const SLOWEST_PRESS_MS = 500;

for (const [name, tag, puzzleOf] of [
  ["an Extreme daily", [], () => daily("sudoku", "extreme")],
  ["Inkala's puzzle", "@slow", () => ({ puzzle: INKALA, path: INKALA_PATH })],
]) {
  test(
    `offline, hints alone finish ${name}, and the page paints while another thread searches`,
    { tag },
    async ({ offlinePlayer }) => {
      test.slow();
      const { puzzle, path } = puzzleOf();
      const you = await (await offlinePlayer({ script: noteModules })).open(path);
      const timeSpent = await threadTimer(you.page);
      let framesPainted;
      // A press during a search does nothing, so each waits for its answer.
      for (let message = ""; !message.includes("Solved"); message = await you.status.textContent()) {
        const before = await you.status.textContent();
        await you.press("h");
        await you.page.waitForFunction(
          ([old, waiting]) => {
            const { textContent } = document.querySelector("[data-part=status]");
            return textContent !== old && !waiting.some((words) => textContent.includes(words));
          },
          [before, [LOOKING, "Loading"]],
          { polling: 10, timeout: 60_000 },
        );
        await expect(you.status).not.toContainText(/past the limit|did not load/);
        expect(await timeSpent(), `the press after “${before}”`).toBeLessThan(SLOWEST_PRESS_MS);
        const searcher = you.page.workers().find((worker) => worker.url().endsWith("/workers/upper.js"));
        if (searcher) framesPainted ??= await prolongNextSearch(you.page, searcher, FRAMES_OF_LONG_SEARCH);
      }
      expect(framesPainted?.(), "frames painted during a search").toBe(FRAMES_OF_LONG_SEARCH);
      await you.hasDigits(gradeOf(puzzle).solution);
      const modules = await you.page.evaluate(() => window.modules);
      expect(modules).toContain("sudoku.wasm");
      expect(modules).not.toContain("upper.wasm");
    },
  );
}

for (const [game, level] of [
  ["sudoku", "fiendish"],
  ["calcudoku", "expert"],
]) {
  test(`hints on a standard level fetch nothing of the upper ladder: ${game} ${level} @slow`, async ({
    you,
    server,
  }) => {
    await (await you.open(daily(game, level).path)).finishByHints();
    expect(server.requests.filter((path) => path.endsWith(`/${game}.wasm`))).toHaveLength(1);
    // At the finish, the generator's worker may fetch that module, to make the next puzzle.
    expect(server.requests.filter((path) => /upper(?!\.wasm)/.test(path))).toEqual([]);
  });
}

test("a long search shows its progress, and Stop ends it and counts no hint", async ({ you }) => {
  const { release, worker } = await startLongSearch(you);
  await expect(searchBar(you)).toHaveAccessibleName(`${LOOKING}…`);
  await you.button("Stop").click();
  await you.says("Stopped.");
  await hasEnded(you, worker);
  expect(await hintsCounted(you)).toBe(0);
  release();
  await you.hint.click();
  await you.says("Look for this: Forcing net");
  await expect.poll(() => hintsCounted(you)).toBe(1);
});

test("a move is answered during a search, which it drops, and no hint is counted", async ({ you }) => {
  const { worker } = await startLongSearch(you);
  await you.enter(1, 1);
  await you.hasDigits(`81${INKALA.slice(2)}`);
  await expect(searchBar(you)).toHaveCount(0);
  await hasEnded(you, worker);
  await expect(you.status).not.toContainText(/Look|Stopped/);
  expect(await hintsCounted(you)).toBe(0);
});

test("a change of puzzle drops a search, and no hint is counted", async ({ you }) => {
  const { worker } = await startLongSearch(you);
  await you.pick("Gentle");
  await you.hasDigits(daily("sudoku", "gentle").puzzle);
  await hasEnded(you, worker);
  await expect(you.status).not.toContainText(/Look|Stopped/);
  expect(await hintsCounted(you)).toBe(0);
});

test("a move just after Hint drops the search before it is ever shown", async ({ you }) => {
  await stallSearches(you);
  await you.open(INKALA_PATH);
  await you.page.clock.pauseAt(Date.parse(NOON) + 600_000);
  const worker = await startSearch(you);
  await you.enter(1, 1);
  await you.hasDigits(`81${INKALA.slice(2)}`);
  await you.page.clock.resume();
  await hasEnded(you, worker);
});

/** Counts in `window.answers` the answers that the page has had from the upper ladder. */
function countAnswers() {
  window.answers = 0;
  window.Worker = class extends Worker {
    constructor(...given) {
      super(...given);
      this.addEventListener("message", ({ data }) => data?.isDone && window.answers++);
    }
  };
}

test("an answer that comes just after a change of puzzle counts no hint", async ({ player }) => {
  const you = await player({ script: countAnswers });
  const { release, worker } = await startLongSearch(you);
  // With its timers stopped, the page gets the answer before it next looks at the search.
  await you.page.clock.pauseAt(Date.parse(NOON) + 600_000);
  await you.pick("Gentle");
  await you.hasDigits(daily("sudoku", "gentle").puzzle);
  release();
  const isOver = async () =>
    !you.page.workers().includes(worker) || (await you.page.evaluate(() => window.answers > 0));
  await expect.poll(isOver).toBe(true);
  expect(await hintsCounted(you)).toBe(0);
});

test("further presses of Hint during a search start no other, and count one hint", async ({ you }) => {
  const { release, worker } = await startLongSearch(you);
  await you.press("h", "h");
  await you.page.clock.runFor(1000);
  await you.says(LOOKING);
  expect(you.page.workers()).toEqual([worker]);
  release();
  await you.says("Look for this: Forcing net");
  await you.hasDigits(INKALA);
  await expect.poll(() => hintsCounted(you)).toBe(1);
});

for (const file of ["wasm/upper.wasm", "workers/upper.js"]) {
  test(`when ${file} does not load, Hint says so, and works on the next press`, async ({ you, server }) => {
    server.missing = (path) => path.endsWith(file);
    await (await you.open(INKALA_PATH)).hint.click();
    await you.says("That did not load");
    expect(await hintsCounted(you)).toBe(0);
    server.missing = () => false;
    await you.hint.click();
    await you.says("Look for this: Forcing net");
  });
}

for (const file of ["game/upper-ladder.js", "game/chunk-", "css/upper.css"]) {
  test(`when ${file} does not load, the page says so, and Try again brings hints`, async ({
    you,
    server,
  }) => {
    server.missing = (path) => path.includes(file);
    await (await you.open(daily("sudoku", "extreme").path)).says("did not load");
    server.missing = () => false;
    await you.button("Try again").click();
    await expect(you.status).not.toContainText("did not load");
    await you.cells.first().waitFor();
    await you.hint.click();
    await you.says("Look for this");
  });
}

/** The position in which a lesson's example first needs an XY-chain, with that step, and as texts to paste. */
function chainPosition() {
  const examples = jsonLines(["grade", "--full", "-"], hardExamples("sudoku").join("\n"));
  const text = examples.find(({ rungs }) => rungs["xy-chain"]).puzzle;
  const steps = fullStepsOf(text);
  const index = steps.findIndex(({ rung }) => rung === "xy-chain");
  const [cells, struck] = [[...text], steps.slice(0, index).flatMap(({ strike }) => strike)];
  for (const placed of steps.slice(0, index).flatMap(({ place }) => place))
    cells[cellOf(placed)] = `+${placed[2]}`;
  const digits = cells.map((cell) => cell.at(-1));

  const housesOf = (cell) => [
    Math.floor(cell / 9),
    cell % 9,
    Math.floor(cell / 27) * 3 + Math.floor((cell % 9) / 3),
  ];
  const sees = (one, other) => housesOf(one).some((house, kind) => house === housesOf(other)[kind]);
  const isLeft = (cell, digit) =>
    !digits.some((own, other) => own === digit && sees(cell, other)) &&
    !struck.some((strike) => cellOf(strike) === cell && `${strike[2]}` === digit);
  const candidates = digits.map((own, cell) =>
    own === "." ? [..."123456789"].filter((digit) => isLeft(cell, digit)).join("") : own,
  );
  const removals = struck
    .filter((strike) => digits[cellOf(strike)] === ".")
    .map(([row, column, digit]) => `${digit}${row}${column}`);
  return {
    step: steps[index],
    digits: digits.join(""),
    candidates,
    forms: {
      "HoDoKu line": `:0000:x:${cells.join("")}:${removals.join(" ")}::`,
      "candidate grid": candidates.map((own, cell) => own.padEnd(10) + (cell % 9 === 8 ? "\n" : "")).join(""),
    },
  };
}

/** Follow its link by the keyboard: it may appear under the pointer, where a quick click counts as a double one. */
async function paste(you, text) {
  await you.open("your-puzzle/");
  await you.page.getByLabel("Paste a puzzle").fill(text);
  await you.part("examine").click();
  return you.part("verdict");
}

for (const form of ["HoDoKu line", "candidate grid"]) {
  test(`offline, the paste box tells the next step of a ${form}, and shows it on the board`, async ({
    offlinePlayer,
  }) => {
    const [you, { step, digits, candidates, forms }] = [await offlinePlayer(), chainPosition()];
    await expect(await paste(you, forms[form])).toContainText(
      `The next step is this: XY-chain. ${step.sentence}`,
    );
    await you.link("Show it on the board").press("Enter");
    await you.says(reasonIn(step.sentence));
    await you.hasDigits(digits);
    await you.hasNotes(candidates.map((own, cell) => (digits[cell] === "." ? own : "")));
  });
}

test("offline, the paste box grades a puzzle past the standard ladder", async ({ offlinePlayer }) => {
  const you = await offlinePlayer();
  const verdict = await paste(you, daily("sudoku", "extreme").puzzle);
  await expect(verdict).toContainText("It is grade 6 of 7");
  await expect(verdict.getByRole("link", { name: "Play it" })).toBeVisible();
});

/** Brings a chain's sentence up as a hint, and returns its step. */
async function showChain(you) {
  const { step, forms } = chainPosition();
  await paste(you, forms["HoDoKu line"]);
  await you.link("Show it on the board").press("Enter");
  await you.says(reasonIn(step.sentence));
  return step;
}

const linksDrawn = (you) =>
  you.page
    .locator(".board path.strong, .board path.weak")
    .evaluateAll((paths) => paths.flatMap((path) => path.getAttribute("d").match(/M/g) ?? []).length);

test("the pager reads a chain a link at a time in the live region, and draws each link", async ({ you }) => {
  const { lines, sentence } = await showChain(you);
  await expect(you.status).toHaveRole("status");
  for (const [index, line] of lines.entries()) {
    await you.button("Next").click();
    await expect(you.status).toContainText(`Line ${index + 1} of ${lines.length} ${line}`);
    if (line.startsWith("If")) await expect.poll(() => linksDrawn(you)).toBe(index + 1);
  }
  await expect(you.button("Next")).toBeDisabled();
  for (let left = lines.length; left; left--) await you.button("Back").click();
  await you.says(reasonIn(sentence));
  await expect(you.button("Back")).toBeDisabled();
});

test("the sheet lists a chain's lines, each leads to its picture, and Hint takes the step from there", async ({
  player,
}) => {
  const you = await player(PHONE);
  const { lines, strike } = await showChain(you);
  const items = you.part("working").getByRole("listitem");
  await expect(items).toHaveText(lines);
  await items.nth(2).getByRole("button").press("Enter");
  await you.says(`Line 3 of ${lines.length}`);
  await expect(items.nth(2)).toHaveAttribute("aria-current", "true");
  for (let line = 3; line < lines.length; line++) {
    await you.button("Next").tap();
    await expect(items.nth(line)).toBeInViewport({ ratio: 0.9 });
    await expect(you.page.locator(".conclusion")).toBeInViewport();
  }
  await expect(you.status.getByText(/\d+ of \d+/)).toHaveCount(1);

  const notes = await you.notes();
  for (const target of strike) notes[cellOf(target)] = notes[cellOf(target)].replace(target[2], "");
  await you.button("Hint: take the step").press("Enter");
  await you.says("Removed");
  await you.hasNotes(notes);
});

test("offline, the walkthrough of an Extreme puzzle can follow its hardest step line by line", async ({
  offlinePlayer,
}) => {
  const { puzzle, path } = daily("sudoku", "extreme");
  const [you, steps] = [await (await offlinePlayer()).open(path), fullStepsOf(puzzle)];
  await you.choose("Walkthrough");
  await you.says("counts as help");
  await you.button("Next").click();
  await you.says(`1 of ${steps.length}`);
  await you.button("Hardest step").click();
  await expect(you.button("Follow it line by line")).toBeVisible();
  const number = +/Step (\d+)/.exec(await you.status.textContent())[1];
  const { sentence, lines } = steps[number - 1];
  await you.says(reasonIn(sentence));
  await you.button("Follow it line by line").press("Enter");
  for (const [index, line] of lines.entries()) {
    await expect(you.status).toContainText(`Line ${index + 1} of ${lines.length} ${line}`);
    await expect(you.button("Next")).toBeFocused();
    await you.press("Enter");
  }
  await you.says(`${number + 1} of ${steps.length}`);
  await you.button("Back to my game").click();
  await you.hasDigits(puzzle);
});

test("“What this puzzle takes” has the upper rungs of an Extreme puzzle", async ({ you }) => {
  const { puzzle, path } = daily("sudoku", "extreme");
  await you.open(path);
  await you.page.getByText("What this puzzle takes").click();
  await you.page.locator("[data-panel=takes]").scrollIntoViewIfNeeded();
  const counts = (items) =>
    items.map((item) => [
      item.querySelector("a").href.split("/").at(-2),
      +item.textContent.split("×").at(-1),
    ]);
  await expect
    .poll(async () => Object.fromEntries(await you.page.locator("[data-panel=takes] li").evaluateAll(counts)))
    .toEqual(gradeOf(puzzle).rungs);
});

test("offline, an upper lesson's drill can be done, and its lines then read", async ({ offlinePlayer }) => {
  const you = await offlinePlayer();
  await you.visit("sudoku/techniques/skyscraper/");
  await you.button("Start the drills").click();
  await you.says("Drill 1 of 5");
  const [[puzzle, index]] = JSON.parse(await you.part("table").getAttribute("data-drills"));
  const { strike, sentence, lines } = fullStepsOf(puzzle)[index];
  for (const target of strike) await you.enter(cellOf(target), target[2]);
  await you.says(`Right. ${sentence}`);
  await you.part("working").locator("summary").click();
  await expect(you.part("working").getByRole("listitem")).toHaveText(lines);
});

test("a forcing lesson has its argument, and no drills", async ({ you }) => {
  await you.visit("sudoku/techniques/forcing-net/");
  await expect(you.page.locator("figure li").first()).toContainText("Suppose that");
  await expect(you.page.locator("#drills_, [data-part=start], script[src$='lesson.js']")).toHaveCount(0);
});

test("an argument too long to follow says so, and offers its step or a digit", async ({ you }) => {
  const puzzle =
    "7:a_b__a_5a_3a_3aab__ab_4baab_aa_a_3bb_3b_caa,a8a10a14m24a13a20a12a18m24a15a12a15a20a13m6a1";
  await you.open(`calcudoku/#puzzle=${puzzle}`);
  const TOO_LONG = /^Remove (\d) from r(\d)c(\d)\. .*Its argument has (\d+) lines, too many to follow\./;
  const [, digit, row, column, count] = await you.hintUntil(TOO_LONG);
  expect(+count).toBeGreaterThan(100);
  await expect(you.page.locator(".argument")).toHaveCount(0);
  await you.hint.click();
  await you.says(new RegExp(`^Removed .*${digit}.* from .*r${row}c${column}`));

  await you.press("Control+z");
  await you.hintUntil(TOO_LONG);
  await you.button(`Reveal r${row}c${column} instead`).click();
  await you.says(`Revealed: r${row}c${column} is ${gradeOf(puzzle).solution[row * 7 + +column - 8]}.`);
});
