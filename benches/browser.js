// The benchmark's rows that need a browser. `benches/run` calls it.

import { host } from "../tests/browser/support/host.js";
import {
  PHONE,
  build,
  gridpress,
  jsonLines,
  launchChromium,
  layoutShift,
} from "../tests/browser/support/product.js";
import { modulesIn } from "../tests/browser/support/source.js";
import { firstLoad, offlineCopy } from "../tests/browser/support/weight.js";
import { freshRows } from "./browser/fresh.js";
import { timeEvents, timeHints, watchFor } from "./browser/in-page.js";
import { slowPage } from "./browser/slow-page.js";
import { fiveYearsOfRecords } from "./browser/veteran.js";
import { inKilobytes, inMilliseconds, percentile, printRow, versus } from "./measure.js";

const SLOW_NETWORK = { offline: false, latency: 150, downloadThroughput: 2e5, uploadThroughput: 2e5 };
const VISITS = 9;
const START_UP_MS = 1000;
const PUZZLES_HINTED = 25;

// The whole browser draws a window for each page, which takes the cores that are being timed.
const [dist, browser] = [build(), await launchChromium("chromium-headless-shell")];
const server = await host({ "/": dist }, { compresses: true });
const levels = jsonLines(["bank", "schedule", "--from", "2027-01-01", "--days", "1"]);
const games = [...new Set(levels.map(({ game }) => game))];
const standardLevels = levels.filter(({ puzzle }) => jsonLines(["grade", "-"], puzzle)[0].grade);

/** @type {(work: string, ours: string) => void} */
const row = (work, ours) => printRow({ work, ours });

/** @type {(work: string, times: number[]) => void} */
function percentileRow(work, times) {
  const median = inMilliseconds(percentile(times, 0.5));
  const sample = `99th percentile of ${times.length.toLocaleString("en")} (median ${median})`;
  row(`${work}: ${sample}`, inMilliseconds(percentile(times, 0.99)));
}

/** @type {(game: string, times: Record<string, number[]>) => void} */
function printEventRows(game, { least, ...events }) {
  const names = { digit: "A digit", note: "A note", undo: "An undo", hint: "A press of Hint" };
  const summary = (/** @type {number[]} */ times) =>
    `${inMilliseconds(percentile(times, 0.99))} (${inMilliseconds(percentile(times, 0.5))})`;
  for (const [kind, name] of Object.entries(names)) {
    printRow({
      work: `${name} in \`${game}/\`, to the painted frame: 99th percentile of ${events[kind].length.toLocaleString("en")} (and median)`,
      ours: summary(events[kind]),
      peer: `the clock's text: ${summary(least)}`,
      ratio: versus(percentile(events[kind], 0.99), percentile(least, 0.99), "faster"),
    });
  }
}

async function eventRows() {
  const origins = [{ origin: server.origin, localStorage: fiveYearsOfRecords(server.url, levels) }];
  let shift = 0;
  for (const game of games) {
    const times = { digit: [], note: [], undo: [], hint: [], least: [] };
    for (const { level } of standardLevels.filter((each) => each.game === game)) {
      for (const by of ["hints", "digits"]) {
        const { page } = await slowPage(browser, { storageState: { cookies: [], origins } });
        await page.goto(`${server.url}${game}/#level=${level}&number=1`, { waitUntil: "networkidle" });
        shift = Math.max(shift, await layoutShift(page));
        const modules = await modulesIn(page, "solver/wasm", "game/catalogue");
        for (const [kind, more] of Object.entries(await modules.evaluate(timeEvents, by)))
          times[kind].push(...more);
        await page.close();
      }
    }
    printEventRows(game, times);
  }
  row("Layout shift on load, worst level", String(shift));
}

async function hintRows() {
  const [standard, upper, needingUpper] = [[], [], []];
  for (const each of levels) {
    const { game, level } = each;
    const { page } = await slowPage(browser);
    await page.goto(`${server.url}${game}/`, { waitUntil: "networkidle" });
    const texts = gridpress(["bank", "export", "--game", game, "--level", level]).split("\n");
    const modules = await modulesIn(page, "solver/wasm", "solver/modules", "board/moves");
    const times = await modules.evaluate(timeHints, texts.slice(0, PUZZLES_HINTED));
    (standardLevels.includes(each) ? standard : upper).push(...times.standard, ...times.upper);
    if (!standardLevels.includes(each)) needingUpper.push(...times.upper);
    await page.close();
  }
  percentileRow("Finding a hint on a standard level", standard);
  percentileRow("Finding a hint on Diabolical and Extreme", upper);
  percentileRow("The same, counting only those of the upper ladder", needingUpper);
}

/**
 * The median milliseconds until an element is on show.
 * @type {(path: string, selector: string) => Promise<number>}
 */
async function coldVisit(path, selector) {
  const times = [];
  for (let visit = 0; visit < VISITS; visit++) {
    const { page, devtools } = await slowPage(browser);
    await devtools.send("Network.enable");
    await devtools.send("Network.emulateNetworkConditions", SLOW_NETWORK);
    await page.addInitScript(watchFor, selector);
    await page.waitForTimeout(START_UP_MS);
    await page.goto(server.url + path);
    times.push(await page.evaluate(() => window.painted));
    await page.close();
  }
  return percentile(times, 0.5);
}

async function coldVisitRows() {
  row("From a cold visit to the home page's links", inMilliseconds(await coldVisit("", ".picks a")));
  for (const game of games) {
    const wait = await coldVisit(`${game}/`, "[role=gridcell]");
    row(`From a cold visit to a playable board, \`${game}/\``, inMilliseconds(wait));
  }
}

async function weightRows() {
  for (const game of games) {
    const { level } = standardLevels.findLast((each) => each.game === game);
    const { all, script, wasm } = await firstLoad(browser, dist, `${game}/#level=${level}`, PHONE);
    const parts = `script ${inKilobytes(script)}, wasm ${inKilobytes(wasm)}`;
    row(`\`${game}/\` up to its first hint, gzipped (${parts})`, inKilobytes(all));
  }
  const { all, requests } = await offlineCopy(browser, dist);
  row(`The offline copy, gzipped (${requests} requests)`, inKilobytes(all));
}

for (const rows of [eventRows, hintRows, coldVisitRows, weightRows]) await rows();
await freshRows(browser, server.url);
await Promise.all([browser.close(), server.stop()]);
