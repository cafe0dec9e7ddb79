// The benchmark's rows on what grows with a site: its files, a first visit, and a pin. `benches/run` calls it.

import { readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { BINARY, build, gridpress, launchChromium } from "../tests/browser/support/product.js";
import { copyOfSite, editFile } from "../tests/browser/support/sites.js";
import { offlineCopy } from "../tests/browser/support/weight.js";
import { compare, inKilobytes, inSeconds, printRow, times } from "./measure.js";
import { twoGameSite } from "./sites.js";

const DAY_MS = 86_400_000;

/** @param {string[]} others The further languages. */
function countFiles(others) {
  const root = copyOfSite();
  editFile(root, "site.toml", (text) =>
    text.replace(/(?<=^other_languages = )\[\]/m, JSON.stringify(others)),
  );
  const entries = readdirSync(build(root), { recursive: true, withFileTypes: true });
  return entries.filter((entry) => entry.isFile()).length.toLocaleString("en");
}

printRow({ work: "Files in the default site", ours: countFiles([]) });
printRow({ work: "The same in four languages", ours: countFiles(["de", "fr", "es"]) });

/**
 * Each run pins a new puzzle.
 * @type {(root: string) => import("./measure.js").Work}
 */
function pin(root) {
  const puzzles = gridpress("generate sudoku --grade 1 --count 9 --seed 9000000".split(" ")).split("\n");
  const file = join(root, "pinned.txt");
  const date = new Date(Date.now() + 90 * DAY_MS).toISOString().slice(0, 10);
  return {
    command: [BINARY, "--root", root, "bank", "pin", file, "--date", date],
    before: () => writeFileSync(file, puzzles.shift()),
  };
}

/** @type {(work: string, figures: number[], show: (figure: number) => string) => void} */
function tenfoldRow(work, [usual, tenfold], show) {
  const peer = `3,000 puzzles: ${show(usual)}`;
  printRow({
    work: `${work}, with 30,000 puzzles`,
    ours: show(tenfold),
    peer,
    ratio: times(tenfold / usual, "as much"),
  });
}

const roots = [twoGameSite(), twoGameSite({ bankScale: 10 })];
const dists = roots.map((root) => build(root));
const browser = await launchChromium("chromium-headless-shell");
const copies = await Promise.all(dists.map((dist) => offlineCopy(browser, dist)));
await browser.close();
tenfoldRow(
  "The offline copy, gzipped",
  copies.map(({ all }) => all),
  inKilobytes,
);
tenfoldRow(
  "`sw.js`",
  dists.map((dist) => statSync(join(dist, "sw.js")).size),
  inKilobytes,
);
tenfoldRow(
  "`bank pin`",
  compare(...roots.map(pin)).map(({ wall }) => wall),
  inSeconds,
);
