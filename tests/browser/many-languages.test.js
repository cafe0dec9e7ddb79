// The default site in all four built-in languages, whose puzzles are in larger files.

import { readdirSync } from "node:fs";
import { expect, test } from "./support/offline.js";
import { PHONE, build, dist } from "./support/product.js";
import { daily, numbered } from "./support/puzzles.js";
import { copyOfSite, editFile, sharedSite } from "./support/sites.js";
import { BUDGETS, firstLoad } from "./support/weight.js";

const FILES_IN_CLOUDFLARES_DASHBOARD = 1000;

const fourLanguages = () =>
  sharedSite("four-languages", () => {
    const root = copyOfSite();
    const settings = 'other_languages = ["de", "fr", "es"]\nbase_url = "https://example.org/"';
    editFile(root, "site.toml", (text) => text.replace("other_languages = []", settings));
    return build(root);
  });

test("it has few enough files for Cloudflare's dashboard", () => {
  const entries = readdirSync(fourLanguages(), { recursive: true, withFileTypes: true });
  expect(entries.map(({ name }) => name)).toEqual(expect.arrayContaining(["de", "fr", "es"]));
  expect(entries.filter((entry) => entry.isFile()).length).toBeLessThan(FILES_IN_CLOUDFLARES_DASHBOARD);
});

test("the page with the largest puzzles is little heavier than in one language", async ({ browser }) => {
  const weigh = async (site) => (await firstLoad(browser, site, "killer/#level=easy", PHONE)).all;
  expect((await weigh(fourLanguages())) - (await weigh(dist()))).toBeLessThanOrEqual(BUDGETS.largerFiles);
});

test("offline, dailies and numbered puzzles from each file are the bank's", async ({ serve, visitor }) => {
  const server = await serve({ "/": fourLanguages() });
  const you = await visitor(server.url);
  await you.install();
  await server.stop();
  const dailies = ["2026-01-01", "2026-05-06"].map((date) => daily("killer", "easy", date));
  const practice = [125, 126, 250].map((number) => numbered("calcudoku", "hard", number));
  for (const { path, puzzle } of [...dailies, ...practice]) {
    await you.open(path);
    await you.press("1");
    expect(await you.page.evaluate(() => Object.values(localStorage).join()), path).toContain(puzzle);
  }
});

test("a lesson that variants share leads back to them after a change of language", async ({
  serve,
  visitor,
}) => {
  const server = await serve({ "/": fourLanguages() });
  const you = await visitor(server.url);
  await you.visit("sudoku/techniques/x-wing/?from=variant");
  await expect(you.page.locator(".terms")).toBeVisible();
  await you.page.locator("footer a[hreflang=fr]").click();
  const back = you.page.getByRole("link", { name: "Retour au jeu" }).first();
  await expect(back).toHaveAttribute("href", `${server.url}fr/variant/`);
});
