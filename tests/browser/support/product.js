// The program under test, the browser, and scratch folders.

import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";

export const REPOSITORY = fileURLToPath(new URL("../../../", import.meta.url));
export const BINARY = process.env.GRIDPRESS ?? join(REPOSITORY, "target/debug/gridpress");

/** `tests/run --thorough` asks for the whole bank, where the usual run takes a sample. */
export const IS_THOROUGH = process.env.GRIDPRESS_THOROUGH === "1";

export const gridpress = (args, input) =>
  execFileSync(BINARY, args, { cwd: REPOSITORY, input, encoding: "utf8", maxBuffer: 1 << 30, stdio: "pipe" });

export const jsonLines = (args, input) =>
  gridpress([...args, "--json"], input)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

const scratchFolders = [];
process.on("exit", () => {
  for (const folder of scratchFolders) rmSync(folder, { recursive: true, force: true });
});

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "gridpress-"));
  scratchFolders.push(folder);
  return folder;
}

/** Builds a site, by default the repository's own, and returns the folder that it is in. */
export function build(root = REPOSITORY) {
  const out = join(scratchFolder(), "dist");
  gridpress(["--root", root, "build", "--out", out]);
  return out;
}

/** The repository's site, as `build-once.js` built it for this run. */
export const dist = () => process.env.GRIDPRESS_DIST;

export function onPath(...names) {
  const folders = [...process.env.PATH.split(delimiter), "/usr/sbin"];
  const found = names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!found) throw new Error(`${names[0]} is not on the PATH; tests/run installs it`);
  return found;
}

/** The options that launch the system's Chromium, or the first of `preferred` that it has. */
export const chromiumOptions = (...preferred) => ({
  executablePath:
    process.env.CHROMIUM ?? onPath(...preferred, "chromium", "chromium-browser", "google-chrome"),
});
export const launchChromium = (...preferred) => chromium.launch(chromiumOptions(...preferred));

export const PHONE = {
  viewport: { width: 360, height: 640 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};
export const LAPTOP = { viewport: { width: 1280, height: 800 } };

/** The page's cumulative layout shift so far. */
export const layoutShift = (page) =>
  page.evaluate(async () => {
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: "layout-shift", buffered: true });
    return observer.takeRecords().reduce((total, { value }) => total + value, 0);
  });
