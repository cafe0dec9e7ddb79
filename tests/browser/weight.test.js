import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "./support/fixtures.js";
import { settingsIn } from "./support/languages.js";
import { LAPTOP, PHONE, build, dist, scratchFolder } from "./support/product.js";
import { bank } from "./support/puzzles.js";
import { copyWithout, fillBank, sharedSite, writeFile } from "./support/sites.js";
import { BUDGETS, firstLoad, offlineCopy } from "./support/weight.js";

const PAGES = [
  ["sudoku/", PHONE],
  ["sudoku/#level=fiendish", LAPTOP],
  ["calcudoku/#level=expert", PHONE],
  ["killer/#level=easy", PHONE],
  ["killer/#level=expert", PHONE],
  ["variant/#level=jigsaw", PHONE],
  ["variant/#level=arrow", PHONE],
];
const gameOf = (path) => path.split("/")[0];

async function assertWithinBudget(browser, site, pages = PAGES) {
  for (const [path, device] of pages) {
    const { all, script, wasm } = await firstLoad(browser, site, path, device);
    expect(Math.min(script, wasm), `${path} loads its script and its solver`).toBeGreaterThan(0);
    expect(all, path).toBeLessThanOrEqual(BUDGETS[gameOf(path)]);
  }
}

test("a game page stays within its byte budget, up to its first hint", ({ browser }) =>
  assertWithinBudget(browser, dist()));

test("a level's page is its game's and a short text", async ({ browser }) => {
  const { all } = await firstLoad(browser, dist(), "killer/expert/", PHONE);
  expect(all).toBeLessThanOrEqual(BUDGETS.killer + BUDGETS.levelText);
});

/** A page's weight grows with how many dailies its game has, and not with how hard they are to make. */
function quickTable(game) {
  const tables = settingsIn(".").split(/^(?=\[)/m);
  const table = tables.find((each) => each.startsWith(`[${game}]`));
  // Levels that were all alike would be offered the same puzzles.
  const smallKiller = (_, grade) => `grade = 1, size = 6, max_cage = ${+grade + 1}`;
  return game === "killer"
    ? table.replace(/grade = (\d)(, max_cage = \d)?/g, smallKiller)
    : table.replace(/grade = \d/g, "grade = 1");
}

for (const game of ["sudoku", "calcudoku", "killer"]) {
  test(`so it does when every level has grown to ten times as many dailies: ${game} @slow`, async ({
    browser,
  }) => {
    const root = scratchFolder();
    const othersOff = ["sudoku", "calcudoku"]
      .filter((each) => each !== game)
      .map((each) => `${each}.enabled = false\n`);
    // A bank that has grown stores its order, which weighs more than a new bank's stride.
    for (const dailies of [250, 2500]) {
      writeFile(
        root,
        "site.toml",
        othersOff.join("") + quickTable(game).replace("dailies = 250", `dailies = ${dailies}`),
      );
      fillBank(root);
    }
    const pages = PAGES.filter(([path]) => gameOf(path) === game);
    const [, level] = pages.at(-1)[0].split("=");
    expect(bank(game, level, root).length).toBeGreaterThanOrEqual(2500);
    await assertWithinBudget(browser, build(root), pages);
  });
}

const withoutVariants = () => sharedSite("without-variants", () => build(copyWithout("variant")));

test("the offline copy stays within its budget, and so does what variants add", async ({ browser }) => {
  const { all } = await offlineCopy(browser, withoutVariants());
  expect(all).toBeGreaterThan(BUDGETS.offline / 2);
  expect(all).toBeLessThanOrEqual(BUDGETS.offline);
  const whole = await offlineCopy(browser, dist());
  expect(whole.all).toBeGreaterThan(all);
  expect(whole.all - all).toBeLessThanOrEqual(BUDGETS.addedOfflineByVariants);
  expect(whole.requests).toBeLessThan(50);
});

const assetsOf = (site) => join(site, "assets", readdirSync(join(site, "assets"))[0]);
const filesIn = (folder) => readdirSync(folder, { recursive: true });
/** The paths of the data, modules and styles that only variants need. */
const OF_VARIANTS = /variant|rules\.css/;

test("a site without variants has none of their modules, styles or words", () => {
  const [withThem, without] = [dist(), withoutVariants()].map(assetsOf);
  expect(filesIn(withThem)).toEqual(expect.arrayContaining(["wasm/variant.wasm", "wasm/variant-full.wasm"]));
  expect(filesIn(without).filter((path) => OF_VARIANTS.test(path))).toEqual([]);
  const wordsIn = (assets) => readFileSync(join(assets, "data/words/en.js"), "utf8");
  for (const name of [/"variant/, /"rules":\{/, /"rule_guide":\{/]) {
    expect(wordsIn(withThem)).toMatch(name);
    expect(wordsIn(without)).not.toMatch(name);
  }
});

for (const game of ["sudoku", "calcudoku", "killer"]) {
  test(`no help on the page of ${game} asks for a file of the variants'`, async ({ you, server }) => {
    await you.open(`${game}/`);
    await you.fillCandidates();
    await you.hintUntil(/^r\dc\d is|^Removed/);
    await you.pick("New game");
    await expect(you.page).toHaveURL(/puzzle=/);
    await you.choose("Walkthrough");
    await expect(you.part("table")).toHaveAttribute("data-state", "walkthrough");
    expect(server.requests.filter((path) => /\/(working|upper)\.wasm$/.test(path))).not.toEqual([]);
    expect(
      server.requests.filter((path) => OF_VARIANTS.test(path) || path.endsWith("rule-guide.js")),
    ).toEqual([]);
  });
}

test("a game page asks for nothing of another game's", async ({ you, server }) => {
  await you.open("killer/");
  await you.hintUntil(/^r\dc\d is|^Removed/);
  expect(server.requests.filter((path) => /killer/.test(path)).length).toBeGreaterThan(3);
  expect(server.requests.filter((path) => /sudoku|calcudoku|variant/.test(path))).toEqual([]);
});

test("all that a game page needs before its puzzle fits in one round of requests", async ({
  you,
  server,
}) => {
  const CONNECTIONS_TO_A_HOST = 6;
  // The page does not wait for this one, and so the host never hears of it.
  await you.holdBack("**/add-slash.js");
  await you.page.goto(`${you.url}killer/`, { waitUntil: "commit" });
  await you.cells.first().waitFor();
  const asked = server.requests.filter((path) => /\.(js|css)$/.test(path) && !path.endsWith("sw.js"));
  expect(asked.length, asked.join(" ")).toBeLessThanOrEqual(CONNECTIONS_TO_A_HOST);
  const named = await you.page
    .locator("link[href], script[src]")
    .evaluateAll((tags) => tags.map((tag) => new URL(tag.href ?? tag.src).pathname));
  expect(named).toEqual(expect.arrayContaining(asked));
});
