// The home page: what it leads with, and that it fits a phone's first screen.

import { assertAccessible } from "./support/axe.js";
import { expect, test } from "./support/fixtures.js";
import { germanSite } from "./support/languages.js";
import { layoutFaults } from "./support/layout.js";
import { NOON, daily, numbered } from "./support/puzzles.js";
import { oneLevelDist } from "./support/sites.js";

const DAY = 86_400_000;
const daysAgo = (days) => Date.parse(NOON) - days * DAY;
const solved = (days, isAssisted = 0) => [754, 0, 0, isAssisted, 0, daysAgo(days) / 60_000 - 30, 0];
const picks = (you) => you.page.locator(".picks a:visible");
const SCREENS = [
  { width: 360, height: 640 },
  { width: 375, height: 553 },
  { width: 667, height: 331 },
  { width: 1280, height: 800 },
];

async function keepUntidyRecord(you) {
  await you.store("sudoku", {
    "solved:tough/2027-03-": { "08": solved(2), "09": solved(1), 10: solved(0, 1) },
  });
  await you.store("calcudoku", { "solved:hard/2027-03-": { "09": solved(1) } });
  await you.seed(daily("calcudoku", "normal"), { leaving: 9, played: daysAgo(0.1) });
  await you.seed(numbered("sudoku", "gentle", 2), { leaving: 9, played: daysAgo(3) });
  await you.seed(daily("killer", "hard", "2027-03-09"), { leaving: 40, played: daysAgo(0.01) });
}

async function assertFirstScreenHasEveryGame(you) {
  for (const screen of SCREENS) {
    await you.page.setViewportSize(screen);
    for (const link of await you.page.locator(":is(.resume, .picks) a:visible").all())
      await expect(link, `${screen.width}`).toBeInViewport({ ratio: 0.99 });
    expect(await layoutFaults(you.page), `${screen.width}`).toEqual([]);
  }
}

for (const language of ["English", "German"]) {
  test(`every game is on the first screen: ${language}`, async ({ player, serve }) => {
    const you = await player(language === "German" ? { url: (await serve({ "/": germanSite() })).url } : {});
    await you.visit("");
    await expect(picks(you)).toHaveCount(4);
    await assertFirstScreenHasEveryGame(you);
    await keepUntidyRecord(you);
    await you.visit("");
    await expect(you.part("resume")).toBeVisible();
    await assertFirstScreenHasEveryGame(you);
  });
}

test("it leads with the game to resume, the streak, and each game at the player's own level", async ({
  you,
}) => {
  await keepUntidyRecord(you);
  // Neither a board that was only looked at nor a level that is gone is the player's own.
  await you.seed(daily("sudoku", "extreme"), { undo: [], played: daysAgo(0) });
  await you.store("sudoku", { "solved:gone/2027-03-": { 10: solved(-0.01) } });
  await you.visit("");
  await expect(you.part("resume")).toContainText("Killer · Hard · Mar 9 Cells to go: 40.");
  await expect(you.part("best-streak")).toHaveText("Sudoku streak: 3 days");
  await expect(you.part("best-streak").locator(".solved")).toHaveCount(3);
  await expect(you.part("calcudoku-streak")).toHaveText("Daily streak: 1.");
  await expect(picks(you)).toHaveText([
    /Tough[^]*12:34, with help/,
    /Normal[^]*Resume/,
    /Hard[^]*Play/,
    /Jigsaw[^]*Play/,
  ]);
  await expect(you.part("unfinished").locator("b")).toHaveText(["Sudoku · Gentle · No. 2"]);
  for (const colorScheme of ["light", "dark"]) {
    await you.page.emulateMedia({ colorScheme });
    await assertAccessible(you, colorScheme);
  }
  await picks(you).nth(1).click();
  await expect.poll(you.emptyCells).toHaveLength(9);
});

test("it keeps up with a second tab, with Back, and with the days", async ({ you }) => {
  const hard = daily("calcudoku", "hard");
  await you.visit("");
  await expect(you.part("best-streak")).toHaveText("Solve one today to start a streak.");
  const tab = await you.tab(hard.path);
  await tab.fill(hard.solution, 1);
  await expect(you.part("resume")).toContainText("Calcudoku · Hard · Mar 10 Cells to go: 1.");
  await expect(picks(you), "it is not offered twice").toHaveText([/Sudoku/, /Killer/, /Variants/]);
  await tab.page.close();

  await you.part("resume").getByRole("link").click();
  await you.cells.first().waitFor();
  await you.fill(hard.solution);
  await you.says("Solved");
  await you.page.goBack();
  await expect(you.part("resume")).toBeHidden();
  await expect(you.part("calcudoku-pick")).toHaveText(/Hard[^]*Solved in/);

  await you.page.clock.fastForward(DAY);
  await expect(you.part("calcudoku-pick")).toHaveText(/Hard[^]*Play/);
  await expect(you.part("calcudoku-pick").locator(".entry")).toHaveCount(0);
  await expect(you.part("best-streak")).toHaveText("Calcudoku streak: 1 day");
});

test("a game that was left over a week ago is only listed", async ({ you }) => {
  await you.seed(numbered("sudoku", "tough", 2), { played: daysAgo(8) });
  await you.visit("");
  await expect(you.part("unfinished").locator("b")).toHaveText(["Sudoku · Tough · No. 2"]);
  await expect(you.part("resume")).toBeHidden();
});

test("nothing moves as it loads, even where the script does not hold up painting", async ({ you }) => {
  await keepUntidyRecord(you);
  await you.page.setViewportSize(SCREENS[0]);
  await you.page.route(you.url, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: (await response.text()).replaceAll("blocking=render", "") });
  });
  await you.page.addInitScript(() => {
    window.shifts = [];
    const note = (list) =>
      window.shifts.push(
        ...list
          .getEntries()
          .flatMap(({ sources }) => sources.map(({ node }) => `${node?.nodeName} ${node?.textContent}`)),
      );
    new PerformanceObserver(note).observe({ type: "layout-shift" });
  });
  const release = await you.holdBack("**/home/page.js");
  await you.page.goto(you.url, { waitUntil: "commit" });
  await expect(you.page.getByRole("banner")).toBeVisible();
  release();
  await expect(you.page.locator(".picks svg")).toHaveCount(4);
  await expect(you.part("resume")).toBeInViewport();
  expect(await you.page.evaluate(() => window.shifts)).toEqual([]);
});

test("a newcomer does not wait for the script that draws the grids", async ({ you }) => {
  const release = await you.holdBack("**/boards.js");
  await you.page.goto(you.url, { waitUntil: "commit" });
  await expect(you.part("date")).toContainText("March 10");
  await expect(picks(you)).toHaveCount(4);
  release();
  await expect(you.page.locator(".picks svg")).toHaveCount(4);
});

test("without scripts it leads to each game's first level, and to every other", async ({ player }) => {
  const you = await player({ javaScriptEnabled: false, time: null });
  await you.visit("");
  await expect(picks(you)).toHaveText([/Sudoku Gentle/, /Calcudoku Easy/, /Killer Easy/, /Variants Jigsaw/]);
  await expect(picks(you).first()).toHaveAttribute("href", "./sudoku/#level=gentle");
  await expect(you.page.locator(".games li a:visible")).toHaveCount(20);
});

test("one game alone has the page to itself", async ({ player, serve }) => {
  const you = await player({ url: (await serve({ "/": oneLevelDist() })).url });
  await you.visit("");
  await expect(picks(you)).toHaveCount(1);
  await assertFirstScreenHasEveryGame(you);
});
