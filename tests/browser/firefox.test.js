import puppeteer from "puppeteer-core";
import { test as base, expect } from "./support/fixtures.js";
import { onPath } from "./support/product.js";
import { daily, saveOf, storageKey } from "./support/puzzles.js";

// Playwright needs a Firefox of its own. Puppeteer drives the ordinary one.
const test = base.extend({
  async firefox({}, use) {
    const browser = await puppeteer.launch({
      browser: "firefox",
      executablePath: process.env.FIREFOX ?? onPath("firefox-esr", "firefox"),
      timeout: 90_000,
    });
    await use(browser);
    await browser.close();
  },
});

test("Firefox plays each game offline, by keyboard and by hints", async ({ firefox, server }) => {
  const page = await firefox.newPage();
  await page.goto(server.url);
  await page.waitForFunction(() => !!navigator.serviceWorker.controller);
  await server.stop();

  const digits = () =>
    page.$$eval("[role=gridcell]", (cells) =>
      cells.map((cell) => cell.querySelector("b")?.textContent || ".").join(""),
    );
  for (const [game, level] of [
    ["sudoku", "gentle"],
    ["calcudoku", "normal"],
  ]) {
    const puzzle = daily(game, level, "2026-06-01");
    const { solution } = puzzle;
    await page.evaluate(
      (key, save, url) => {
        localStorage.setItem(key, JSON.stringify(save));
        location.href = url;
      },
      storageKey(server.url, game, `game:${puzzle.id}`),
      saveOf(puzzle, { leaving: 6 }),
      server.url + puzzle.path,
    );
    await page.waitForSelector(`[data-game=${game}] [role=gridcell]`);
    const cell = (await digits()).lastIndexOf(".");
    await (await page.$$("[role=gridcell]"))[cell].click();
    await page.keyboard.press(solution[cell]);
    await expect.poll(async () => (await digits())[cell]).toBe(solution[cell]);
    const hintAndRead = async () => {
      await page.keyboard.press("h");
      return page.$eval("[role=status]", (status) => status.textContent);
    };
    await expect.poll(hintAndRead, { intervals: [0] }).toMatch(/Solved/);
    await expect.poll(digits).toBe(solution);
  }
});
