// The benchmark's rows on `build` and `serve`. `benches/run` calls it.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { BINARY, PHONE, launchChromium } from "../tests/browser/support/product.js";
import { BUDGETS, firstLoad } from "../tests/browser/support/weight.js";
import { compare, inMegabytes, inSeconds, printRow, times } from "./measure.js";
import { gridpressSite, hugoSite } from "./sites.js";

const PAGES = 2000;
const EDITS = 9;

/** @type {(command: string[], output: string) => import("./measure.js").Work} */
const fromScratch = (command, output) => ({
  command,
  before: () => rmSync(output, { recursive: true, force: true }),
});
const build = (/** @type {string} */ root) =>
  fromScratch([BINARY, "--root", root, "build"], join(root, "dist"));
const hugo = (/** @type {string} */ root) =>
  fromScratch(["hugo", "--minify", "--source", root], join(root, "public"));

/** The median milliseconds from saving a page's Markdown until the browser has loaded it again. */
async function timeEdits(/** @type {import("@playwright/test").Browser} */ browser) {
  const root = gridpressSite();
  const server = spawn(BINARY, ["--root", root, "serve", "--port", "0"]);
  try {
    const page = await browser.newPage();
    const [announcement] = await once(createInterface(server.stderr), "line");
    const [address] = announcement.match(/http:\S+/) ?? assert.fail(announcement);
    await page.goto(`${address}stored/`);
    const delays = [];
    for (let edit = 0; edit < EDITS; edit++) {
      // Time for the page to start listening.
      await page.waitForTimeout(500);
      const [loaded, began] = [page.waitForEvent("load"), performance.now()];
      appendFileSync(join(root, "content/stored.md"), `\nEdit number ${edit}.\n`);
      await loaded;
      delays.push(performance.now() - began);
      await page.getByText(`Edit number ${edit}.`).waitFor();
    }
    return delays.sort((a, b) => a - b)[EDITS >> 1];
  } finally {
    server.kill();
  }
}

const [plain] = compare(build(gridpressSite()));
printRow({
  work: "`build` of the default site",
  ours: inSeconds(plain.wall),
  target: "under 1 s",
  isMet: plain.wall < 1,
});

const browser = await launchChromium();
const delay = await timeEdits(browser);
printRow({
  work: "An edit under `serve`, until the page has reloaded",
  ours: `${delay.toFixed(0)} ms`,
  target: "under 200 ms",
  isMet: delay < 200,
});

const tenfoldSite = gridpressSite({ pages: 10 * PAGES, bankScale: 10 });
const [ours, theirs, tenfold] = compare(
  build(gridpressSite({ pages: PAGES })),
  hugo(hugoSite(PAGES)),
  build(tenfoldSite),
);
const MEASURES = [
  { name: "time", key: "wall", show: inSeconds, better: "faster" },
  { name: "memory", key: "megabytes", show: inMegabytes, better: "less" },
];
for (const { name, key, show, better } of MEASURES) {
  printRow({
    work: `\`build\` with ${PAGES.toLocaleString("en")} added pages, both proofs included: ${name}`,
    ours: show(ours[key]),
    peer: `\`hugo --minify\`: ${show(theirs[key])}`,
    ratio: times(theirs[key] / ours[key], better),
    target: better,
    isMet: ours[key] < theirs[key],
  });
}
for (const { name, key, show } of MEASURES) {
  printRow({
    work: `The same with ten times the bank and the pages: ${name}`,
    ours: show(tenfold[key]),
    ratio: times(tenfold[key] / ours[key], "as much"),
    target: "at most 11×",
    isMet: tenfold[key] <= 11 * ours[key],
  });
}

const { all } = await firstLoad(browser, join(tenfoldSite, "dist"), "calcudoku/#level=expert", PHONE);
printRow({
  work: "A game page of that site up to its first hint, gzipped",
  ours: `${(all / 1000).toFixed(1)} kB`,
  target: `${(BUDGETS.page / 1000).toFixed(1)} kB`,
  isMet: all <= BUDGETS.page,
});
await browser.close();
