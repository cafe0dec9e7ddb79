// The benchmark's rows on `build` and `serve`. `benches/run` calls it.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { BINARY, launchChromium, scratchFolder } from "../tests/browser/support/product.js";
import { copyOfSite } from "../tests/browser/support/sites.js";
import { compare, inMegabytes, inSeconds, printRow, times, versus } from "./measure.js";
import { hugoSite, siteWithPosts, twoGameSite } from "./sites.js";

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

/** Runs in the page. It also gives that time to start listening. */
async function untilCopyIsCurrent() {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  do await new Promise((resolve) => setTimeout(resolve, 500));
  while (registration.installing || registration.waiting);
}

/** The median milliseconds from saving a page's Markdown until the browser has loaded it again. */
async function timeEdits(/** @type {import("@playwright/test").Browser} */ browser) {
  const root = copyOfSite();
  const server = spawn(BINARY, ["--root", root, "serve", "--port", "0"]);
  try {
    const page = await browser.newPage();
    const [announcement] = await once(createInterface(server.stderr), "line");
    const [address] = announcement.match(/http:\S+/) ?? assert.fail(announcement);
    await page.goto(`${address}stored/`);
    const delays = [];
    for (let edit = 0; edit < EDITS; edit++) {
      // Under a debugger, a reload can hang if a new worker takes over during it.
      await page.evaluate(untilCopyIsCurrent);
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

const newSite = join(scratchFolder(), "new");
for (const [work, run] of [
  ["`build` of the default site", build(copyOfSite())],
  ["`init`", fromScratch([BINARY, "init", newSite], newSite)],
]) {
  const [{ wall }] = compare(run);
  printRow({ work, ours: inSeconds(wall) });
}

const browser = await launchChromium();
const delay = await timeEdits(browser);
await browser.close();
printRow({
  work: "An edit under `serve`, until the page has reloaded",
  ours: `${delay.toFixed(0)} ms`,
});

const [ours, theirs, tenfold] = compare(
  build(twoGameSite({ pages: PAGES })),
  hugo(hugoSite(PAGES)),
  build(twoGameSite({ pages: 10 * PAGES, bankScale: 10 })),
);
const MEASURES = [
  { name: "time", key: "wall", show: inSeconds, better: "faster" },
  { name: "memory", key: "megabytes", show: inMegabytes, better: "less" },
];
for (const { name, key, show, better } of MEASURES) {
  printRow({
    work: `\`build\` of 3,000 puzzles with ${PAGES.toLocaleString("en")} added pages, both proofs included: ${name}`,
    ours: show(ours[key]),
    peer: `\`hugo --minify\`: ${show(theirs[key])}`,
    ratio: versus(ours[key], theirs[key], better),
  });
}
for (const { name, key, show } of MEASURES) {
  printRow({
    work: `The same with ten times the bank and the pages: ${name}`,
    ours: show(tenfold[key]),
    ratio: times(tenfold[key] / ours[key], "as much"),
  });
}

const POSTS = [500, 2000, 8000];
const [bare, ...withPosts] = compare(
  build(twoGameSite()),
  ...POSTS.map((count) => build(siteWithPosts(count))),
);
for (const [index, count] of POSTS.entries()) {
  const { wall } = withPosts[index];
  printRow({
    work: `\`build\` with ${count.toLocaleString("en")} posts that each have a puzzle (and what one post adds)`,
    ours: `${inSeconds(wall)} (${(((wall - bare.wall) * 1000) / count).toFixed(2)} ms)`,
  });
}
