// What players download, with each file gzipped on its own.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { host } from "./host.js";

export const BUDGETS = {
  sudoku: 55_000,
  calcudoku: 65_000,
  killer: 65_000,
  variant: 125_000,
  levelText: 1000,
  largerFiles: 10_000,
  offline: 1_000_000,
  addedOfflineByVariants: 600_000,
};

const fileAt = (dist, path) => join(dist, path, path.endsWith("/") ? "index.html" : "");
const gzipped = (file) => gzipSync(readFileSync(file), { level: 9 }).length;
const sum = (files) => files.reduce((total, file) => total + gzipped(file), 0);

/** All that a game page asks for, from an empty cache until its first hint is explained. */
export async function firstLoad(browser, dist, path, device) {
  const server = await host({ "/": dist });
  const page = await browser.newPage({ ...device, serviceWorkers: "block" });
  await page.goto(server.url + path);
  await page.getByRole("gridcell").first().waitFor();
  for (const press of [1, 2]) {
    await page.getByRole("button", { name: /^Hint/ }).click();
    await page.locator(`[data-presses="${press}"]`).waitFor();
  }
  await page.waitForLoadState("networkidle");
  await page.close();
  await server.stop();
  const asked = [...new Set(server.requests)].filter((path) => path !== "/sw.js");
  const files = asked.map((path) => fileAt(dist, path));
  const ending = (suffix) => sum(files.filter((file) => file.endsWith(suffix)));
  return { all: sum(files), script: ending(".js"), wasm: ending(".wasm") };
}

/** All that the worker asks for, after a first visit to the home page. */
export async function offlineCopy(browser, dist) {
  const server = await host({ "/": dist });
  const page = await browser.newPage({ serviceWorkers: "allow" });
  // Only the worker's own requests are then left to count.
  const body = '<link rel="icon" href="data:,">';
  await page.route(server.url, (route) => route.fulfill({ contentType: "text/html", body }), { times: 1 });
  await page.goto(server.url);
  await page.evaluate(async () => {
    await navigator.serviceWorker.register("sw.js");
    await navigator.serviceWorker.ready;
  });
  await page.close();
  await server.stop();
  return { all: sum(server.requests.map((path) => fileAt(dist, path))), requests: server.requests.length };
}
