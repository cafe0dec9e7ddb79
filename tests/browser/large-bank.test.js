// The offline copy of a site whose bank is too large to store whole.

import { statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "./support/offline.js";
import { build, gridpress, scratchFolder } from "./support/product.js";
import { daily } from "./support/puzzles.js";
import { fillBank, sharedSite, writeFile } from "./support/sites.js";
import { offlineCopy } from "./support/weight.js";

const DAY = 86_400_000;
// The worker goes by the real date. The puzzles that are tried are days from the edges of what it keeps.
const inDays = (days) => new Date(Date.now() + days * DAY).toISOString().slice(0, 10);
const PINNED = 70;

function growTo(count, root = scratchFolder(), settings = "") {
  const level = (id) => `{ id = "${id}", grade = 1, size = 6, max_cage = ${id === "easy" ? 3 : 4} }`;
  const calcudoku = `dailies = ${count}\npractice = ${count}\nlevels = [${["easy", "other"].map(level)}]`;
  writeFile(root, "site.toml", `${settings}\nsudoku.enabled = false\n[calcudoku]\n${calcudoku}\n`);
  fillBank(root);
  return root;
}

/** Its sources, with what they build in `dist`. It has two periods and a pin. */
const largeSite = () =>
  sharedSite("large-bank", () => {
    const root = growTo(2500, growTo(600));
    const puzzle = gridpress(
      "generate calcudoku --size 6 --grade 1 --max-cage 3 --count 1 --seed 900000".split(" "),
    );
    gridpress(["--root", root, "bank", "pin", "-", "--date", inDays(PINNED), "--level", "easy"], puzzle);
    gridpress(["--root", root, "build"]);
    return root;
  });
const largeDist = () => join(largeSite(), "dist");

async function assertOpens(you, days, root = largeSite()) {
  const { path, puzzle } = daily("calcudoku", "easy", inDays(days), root);
  await you.page.clock.setSystemTime(Date.now() + Math.max(days, 0) * DAY);
  await you.open(path);
  await you.press("1");
  const saves = await you.page.evaluate(() => Object.values(localStorage).join());
  expect(saves, `in ${days} days`).toContain(puzzle);
}

test("a first visit costs about the same with ten times the puzzles", async ({ browser }) => {
  const dists = [build(growTo(250)), largeDist()];
  const [small, large] = await Promise.all(dists.map((dist) => offlineCopy(browser, dist)));
  expect(large.all).toBeLessThan(small.all * 1.05);
  expect(large.requests).toBeLessThan(small.requests + 20);
  const [before, after] = dists.map((dist) => statSync(join(dist, "sw.js")).size);
  expect(after).toBeLessThan(before * 1.05);
});

test("offline it has the months round today, and the first practice puzzles", async ({ serve, visitor }) => {
  const server = await serve({ "/": largeDist() });
  const you = await visitor(server.url);
  await you.install();
  await server.stop();
  for (const days of [-48, 0, 28, 32, PINNED, PINNED + 1, 197]) await assertOpens(you, days);
  await you.open("calcudoku/#level=easy&number=250");
  await you.visit("calcudoku/#level=easy&number=2000");
  await you.says("That did not load");
});

for (const [count, days, number] of [
  [400, [-48, 100, 250, 340], 400],
  [700, [-48, 0, 100, 197], 250],
]) {
  test(`in the larger files of four languages, it has as many of ${count}`, async ({ serve, visitor }) => {
    const root = growTo(count, undefined, 'other_languages = ["de", "fr", "es"]');
    const server = await serve({ "/": build(root) });
    const you = await visitor(server.url);
    await you.install();
    await server.stop();
    for (const each of days) await assertOpens(you, each, root);
    await you.open(`calcudoku/#level=easy&number=${number}`);
    await expect(you.part("name")).toContainText(`No. ${number}`);
  });
}

test("later visits keep it months ahead", async ({ serve, visitor }) => {
  const server = await serve({ "/": largeDist() });
  const you = await visitor(server.url);
  await you.install();
  const storedCount = () =>
    you.page.evaluate(async () => (await (await caches.open((await caches.keys())[0])).keys()).length);
  const before = await storedCount();
  const [worker] = you.page.context().serviceWorkers();
  await worker.evaluate((now) => (Date.now = () => now), Date.now() + 150 * DAY);
  await you.visit("");
  // Two levels, at 25 days to a file.
  await expect.poll(storedCount).toBeGreaterThanOrEqual(before + 2 * 5);
  await server.stop();
  await assertOpens(you, 300);
});

test("a puzzle that the copy lacks opens after a deployment has taken its file away", async ({
  serve,
  visitor,
}) => {
  const server = await serve({ "/": largeDist() });
  const you = await visitor(server.url);
  await you.install();
  const root = growTo(2000);
  server.mounts["/"] = build(root);
  await you.open("calcudoku/#level=easy&number=2000");
  await expect(you.part("name")).toContainText("No. 2000");
});
