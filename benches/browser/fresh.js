// The wait for New game at each level. `benches/browser.js` calls it, and it also runs alone:
//   node benches/browser/fresh.js [GAMES]    That many new games at each level.

import { host } from "../../tests/browser/support/host.js";
import { builtInLevels } from "../../tests/browser/support/levels.js";
import { build, launchChromium } from "../../tests/browser/support/product.js";
import { inMilliseconds, percentile, printRow } from "../measure.js";
import { slowPage } from "./slow-page.js";

const GAMES = 21;

/**
 * Runs before the page's own scripts. Chromium slows only a page's own thread, so the generator's worker is
 * run there, with a new instance of its module each time. With no database, no puzzle is ever ready.
 */
function makeOnPagesThread() {
  Object.defineProperty(window, "indexedDB", { value: undefined });
  let count = 0;
  window.Worker = class {
    constructor(url) {
      this.loaded = import(`${url}?${count++}`);
    }

    async postMessage(data) {
      await this.loaded;
      window.postMessage = (answer) => this.onmessage({ data: answer });
      window.onmessage({ data });
    }

    terminate() {}
  };
}

/** Runs in the page. From following New game's link until the new board is painted. */
async function timeNewGame(level) {
  const opened = new Promise((resolve) => addEventListener("gridpress:opened", resolve, { once: true }));
  const began = performance.now();
  location.hash = `level=${level}&mode=fresh`;
  if ((await opened).detail.mode !== "fresh") throw new Error("the puzzle was a spare");
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return performance.now() - began;
}

/** @type {(browser: import("@playwright/test").Browser, url: string, count?: number) => Promise<void>} */
export async function freshRows(browser, url, count = GAMES) {
  for (const { game, id, name } of builtInLevels()) {
    const { page } = await slowPage(browser);
    await page.addInitScript(makeOnPagesThread);
    await page.goto(`${url}${game}/#level=${id}`, { waitUntil: "networkidle" });
    const times = [];
    while (times.length < count) times.push(await page.evaluate(timeNewGame, id));
    await page.close();
    printRow({
      work: `New game, \`${game}/\` ${name}: median of ${count} (and longest)`,
      ours: `${inMilliseconds(percentile(times, 0.5))} (${inMilliseconds(Math.max(...times))})`,
    });
  }
}

if (process.argv[1] === import.meta.filename) {
  const browser = await launchChromium("chromium-headless-shell");
  const server = await host({ "/": build() }, { compresses: true });
  await freshRows(browser, server.url, Number(process.argv[2] ?? GAMES));
  await Promise.all([browser.close(), server.stop()]);
}
