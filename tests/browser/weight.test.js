import { expect, test } from "./support/fixtures.js";
import { LAPTOP, PHONE, build, dist, gridpress } from "./support/product.js";
import { copyOfSite, editFile } from "./support/sites.js";
import { BUDGETS, firstLoad, offlineCopy } from "./support/weight.js";

/** Sudoku's last two and Killer's last three, which would take minutes to grow. */
const SLOW_LEVELS = /"(Diabolical|Extreme|Medium|Hard|Expert)", grade = \d(?=, about)/g;

async function assertWithinBudget(browser, site) {
  for (const [path, device] of [
    ["sudoku/", PHONE],
    ["sudoku/#level=fiendish", LAPTOP],
    ["calcudoku/#level=expert", PHONE],
    ["killer/#level=easy", PHONE],
    ["killer/#level=expert", PHONE],
  ]) {
    const { all, script, wasm } = await firstLoad(browser, site, path, device);
    expect(Math.min(script, wasm), `${path} loads its script and its solver`).toBeGreaterThan(0);
    expect(all, path).toBeLessThanOrEqual(BUDGETS[path.split("/")[0]]);
  }
}

test("a game page stays within its byte budget, up to its first hint", ({ browser }) =>
  assertWithinBudget(browser, dist()));

test("so it does when the bank has grown to ten times the size @slow", async ({ browser }) => {
  test.slow();
  const root = copyOfSite();
  editFile(root, "site.toml", (text) =>
    text.replaceAll("= 250", "= 2500").replace(SLOW_LEVELS, "$&, dailies = 250"),
  );
  gridpress(["--root", root, "bank", "generate"]);
  await assertWithinBudget(browser, build(root));
});

test("the whole offline copy stays within its budget", async ({ browser }) => {
  const { all, requests } = await offlineCopy(browser, dist());
  expect(all).toBeGreaterThan(BUDGETS.offline / 2);
  expect(all).toBeLessThanOrEqual(BUDGETS.offline);
  expect(requests).toBeLessThan(50);
});

test("a game page asks for nothing of another game's", async ({ you, server }) => {
  await you.open("killer/");
  await you.hintUntil(/^r\dc\d is|^Removed/);
  expect(server.requests.filter((path) => /killer/.test(path)).length).toBeGreaterThan(3);
  expect(server.requests.filter((path) => /sudoku|calcudoku/.test(path))).toEqual([]);
});

test("all that a game page needs before its puzzle fits in one round of requests", async ({
  you,
  server,
}) => {
  const CONNECTIONS_TO_A_HOST = 6;
  await you.open("killer/");
  const asked = server.requests.filter((path) => /\.(js|css)$/.test(path) && !path.endsWith("sw.js"));
  expect(asked.length).toBeLessThanOrEqual(CONNECTIONS_TO_A_HOST);
  const named = await you.page
    .locator("link[href], script[src]")
    .evaluateAll((tags) => tags.map((tag) => new URL(tag.href ?? tag.src).pathname));
  expect(named).toEqual(expect.arrayContaining(asked));
});
