import assert from "node:assert/strict";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { host } from "./support/host.js";
import { daily } from "./support/player.js";
import { build, onPath } from "./support/product.js";

// Playwright needs a Firefox of its own. Puppeteer drives the ordinary one.
test("Firefox plays each game offline, by keyboard and by hints", async (t) => {
  const server = await host({ "/games/": build() });
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX ?? onPath("firefox-esr", "firefox"),
    timeout: 120_000,
  });
  t.after(() => Promise.all([browser.close(), server.stop()]));
  const page = await browser.newPage();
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
    const { solution } = daily(game, level, "2026-06-01");
    await page.evaluate(
      (url) => void (location.href = url),
      `${server.url}${game}/#level=${level}&date=2026-06-01`,
    );
    await page.waitForSelector(`[data-game=${game}] [role=gridcell]`);
    const cell = (await digits()).lastIndexOf(".");
    await (await page.$$("[role=gridcell]"))[cell].click();
    await page.keyboard.press(solution[cell]);
    assert.equal((await digits())[cell], solution[cell]);
    await page.$eval("[data-command=hint]", async (hint) => {
      for (let presses = 0; presses < 500 && !document.querySelector("[data-state=solved]"); presses++) {
        await new Promise((resolve) => setTimeout(resolve, 0, hint.click()));
      }
    });
    assert.equal(await digits(), solution);
    assert.match(await page.$eval("[role=status]", (status) => status.textContent), /Solved/);
  }
});
