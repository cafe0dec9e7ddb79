// Sites of an owner's own, made from the repository's.

import { cpSync, existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { REPOSITORY, build, gridpress, scratchFolder } from "./product.js";

/**
 * A built site for tests that only read it. `make` returns its folder, and is called once in the whole run:
 * a worker that finds another building it waits.
 */
export function sharedSite(name, make) {
  const site = join(process.env.GRIDPRESS_SHARED_SITES, name);
  const claim = `${site}.building`;
  while (!existsSync(site)) {
    // Only the worker that made the folder is given its path.
    if (!mkdirSync(claim, { recursive: true })) pause(100);
    else {
      try {
        if (!existsSync(site)) renameSync(make(), site);
      } finally {
        rmSync(claim, { recursive: true });
      }
    }
  }
  return site;
}

const pause = (ms) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);

export function copyOfSite() {
  const root = scratchFolder();
  for (const source of ["site.toml", "content", "bank"])
    cpSync(join(REPOSITORY, source), join(root, source), { recursive: true });
  return root;
}

export function writeFile(root, path, text) {
  mkdirSync(dirname(join(root, path)), { recursive: true });
  writeFileSync(join(root, path), text);
}

/** Tops the bank up. A new one takes a fixed seed, so that every run has the same puzzles. */
export function fillBank(root) {
  if (!existsSync(join(root, "bank"))) writeFile(root, "bank/ledger.toml", "format = 1\nfirst_seed = 1");
  gridpress(["--root", root, "bank", "generate"]);
}

export const editFile = (root, path, change) =>
  writeFile(root, path, change(readFileSync(join(root, path), "utf8")));

export function copyWithout(...games) {
  const root = copyOfSite();
  for (const game of games)
    editFile(root, "site.toml", (text) =>
      text.replace(`[${game}]\nenabled = true`, `[${game}]\nenabled = false`),
    );
  return root;
}

/** For tests of the offline copy's coming and going. It has over 250 fewer files to store. */
export const copyWithTwoGames = () => copyWithout("killer", "variant");

/** The quickest site to make: one level of small Calcudokus. `settings` go at the top of its `site.toml`. */
export function oneLevelSite({ settings = "", size = 4, files = {} } = {}) {
  const root = scratchFolder();
  const level = `{ id = "easy", grade = 1, size = ${size} }`;
  const games = `[sudoku]\nenabled = false\n[calcudoku]\ndailies = 3\npractice = 3\nlevels = [${level}]`;
  writeFile(root, "site.toml", `${settings}\n${games}\n`);
  for (const [path, text] of Object.entries(files)) writeFile(root, path, text);
  fillBank(root);
  return build(root);
}

export const oneLevelDist = (size = 4) => sharedSite(`one-level-${size}`, () => oneLevelSite({ size }));
