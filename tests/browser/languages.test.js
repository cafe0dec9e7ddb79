// One site in several languages: one game, one record and one offline copy.

import { assertAccessible } from "./support/axe.js";
import { barelyTranslatedSite, germanSite } from "./support/languages.js";
import { layoutFaults } from "./support/layout.js";
import { expect, hasHeading, test } from "./support/offline.js";
import { PHONE } from "./support/product.js";
import { own } from "./support/puzzles.js";

const MOUNT = "/games/daily/";
const GAME = "sudoku/#level=moderate&number=2";

const switchTo = async (you, name) => {
  const link = you.page.getByRole("banner").getByRole("link", { name, includeHidden: true });
  await link.waitFor({ state: "attached" });
  if (!(await link.isVisible())) await you.page.locator(".masthead summary:visible").click();
  await link.click();
  await expect(link).toHaveCount(0);
};

/** The pages in the offline copy, from the site's root. */
const storedPages = (you) =>
  you.page.evaluate(async (root) => {
    const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    const requests = (await Promise.all(stores.map((store) => store.keys()))).flat();
    return requests.map(({ url }) => url.slice(root.length)).filter((path) => path.endsWith("/"));
  }, you.url);

test("offline, a German hint is taken, the language is changed to French, and the game goes on", async ({
  serve,
  visitor,
}) => {
  const server = await serve({ [MOUNT]: germanSite() });
  const you = await visitor(server.url);
  await you.install();
  await server.stop();

  await you.open(GAME);
  const [, row, column, digit] = await you.hintUntil(/^Z(\d)S(\d) ist eine (\d)\.$/);
  const cell = you.cells.nth((row - 1) * 9 + (column - 1));
  await switchTo(you, "Français");
  await expect(you.page).toHaveURL(`${you.url}fr/${GAME}`);
  await expect(cell).toHaveAccessibleName(`Ligne ${row}, colonne ${column}, ${digit}`);
  await you.button("Annuler").click();
  await expect(cell).toHaveAccessibleName(/vide/);
  await you.hintUntil(new RegExp(`^L${row}C${column} vaut ${digit}\\.$`));
  await you.hintUntil(/résolue en/);

  await you.page.goBack();
  await you.says(/Gelöst/);

  // The French lessons were never fetched, so the page says so, in French, and offers the German one.
  await hasHeading(you, "fr/sudoku/techniques/x-wing/", "Cette page n’est pas disponible hors ligne");
  const offered = you.part("stored").getByRole("link");
  await expect(offered).toHaveText(["Deutsch"]);
  await assertAccessible(you, "a page that is not stored");
  await offered.click();
  await expect(you.page).toHaveURL(`${you.url}sudoku/techniques/x-wing/`);
  await expect(you.page.locator("figure")).toBeVisible();
});

test("the offline copy holds the languages that have been opened", async ({ serve, visitor }) => {
  const server = await serve({ [MOUNT]: germanSite() });
  const you = await visitor(server.url);
  await you.visit("fr/");
  await you.page.waitForFunction(() => navigator.serviceWorker.controller);
  const inSpanish = async () => (await storedPages(you)).filter((path) => path.startsWith("es/")).sort();
  const levels = {
    sudoku: ["gentle", "moderate", "tough", "diabolical", "fiendish", "extreme"],
    calcudoku: ["easy", "normal", "hard", "expert"],
    killer: ["easy", "medium", "hard", "expert"],
    variant: ["jigsaw", "diagonal", "windoku", "thermo", "kropki", "arrow"],
  };
  const withBoards = Object.entries(levels).flatMap(([game, ids]) => [
    `es/${game}/`,
    ...ids.map((id) => `es/${game}/${id}/`),
  ]);
  expect(await inSpanish()).toEqual(["es/", ...withBoards].sort());
  expect(await storedPages(you)).toContain("fr/sudoku/faq/");
  expect(await storedPages(you)).not.toContain("sudoku/faq/");

  await switchTo(you, "Español");
  await expect.poll(async () => (await inSpanish()).length).toBeGreaterThan(100);
  await hasHeading(you, "no/such/page/", "Seite nicht gefunden");
  await server.stop();
  await you.visit("es/sudoku/faq/");
  await expect(you.page.locator("html")).toHaveAttribute("lang", "es");
  await hasHeading(you, "es/no/such/page/", "Esta página no está disponible sin conexión");
  await expect(you.part("stored")).toBeHidden();
  await expect(you.page.locator(".site-title")).toHaveJSProperty("href", `${you.url}es/`);
});

test("links that the scripts make stay in the language, and a second tab in another keeps up", async ({
  serve,
  player,
}) => {
  const you = await player({ url: (await serve({ [MOUNT]: germanSite() })).url });
  await you.open(`es/${GAME}`);
  const other = await you.tab(GAME);
  await you.press("h");
  await expect(you.status.getByRole("link")).toHaveAttribute("href", /\/es\/sudoku\/techniques\//);
  const [, row, column, digit] = await you.hintUntil(/^F(\d)C(\d) es (\d)\.$/);
  await expect(other.page.getByLabel(`Zeile ${row}, Spalte ${column}, ${digit}`)).toBeVisible();
  await you.visit("fr/");
  await expect(you.part("resume").getByRole("link")).toHaveAttribute("href", `${you.url}fr/${GAME}`);
  await expect(you.part("date")).toHaveText("mercredi 10 mars 2027");
});

test("a message agrees with how many cells it names", async ({ serve, player }) => {
  const you = await player({ url: (await serve({ [MOUNT]: germanSite() })).url });
  await you.open(`fr/${GAME}`);
  const labels = await you.labels();
  const given = /(\d), /.exec(
    labels
      .slice(0, 9)
      .find((label) => !label.includes("vide"))
      .slice(20),
  )[1];
  const [first, second] = labels.flatMap((label, cell) => (label.includes("vide") ? cell : []));
  await you.enter(first, given, "h");
  await you.says(/un chiffre est faux\s: voyez L1C\d\. .* l’effacer\./);
  await you.enter(second, given, "h");
  await you.says(/des chiffres sont faux\s: voyez L1C\d et L1C\d\. .* les effacer\./);
});

test("in a language that is partly translated, a borrowed message has its own lang", async ({
  serve,
  player,
}) => {
  const you = await player({ url: (await serve({ [MOUNT]: germanSite() })).url });
  await you.open(`pl/${GAME}`);
  await you.press("h", "h");
  await you.says(/Z\dS\d/);
  await expect(you.status).toHaveAttribute("lang", "de");
  await expect(you.cells.first()).toHaveAttribute("lang", "de");
  // The clock's ticks must not rewrite the message, which a screen reader would read out again.
  const name = await you.status.locator("mark").first().elementHandle();
  await you.page.clock.runFor(1000);
  expect(await name.evaluate((element) => element.isConnected)).toBe(true);
  await you.press("h");
  await expect(you.status).toHaveText(/^Z\dS\d to \d\.$/);
  await expect(you.status).not.toHaveAttribute("lang");
  await expect(you.status.locator("[lang=de]")).toHaveText(/^Z\dS\d$/);
});

/** Runs in the page. An element's letters, digits and signs as they are seen: by line, from left to right. */
function asSeen(element) {
  const seen = [];
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode());) {
    for (const { index, 0: symbol } of node.data.matchAll(/[!-~]/g)) {
      const range = document.createRange();
      range.setStart(node, index);
      range.setEnd(node, index + 1);
      seen.push({ symbol, box: range.getBoundingClientRect() });
    }
  }
  const inOrder = ({ box: one }, { box: other }) =>
    Math.abs(one.bottom - other.bottom) > one.height / 2 ? one.bottom - other.bottom : one.left - other.left;
  return seen
    .sort(inOrder)
    .map(({ symbol }) => symbol)
    .join("");
}

test("in a right-to-left page, borrowed messages read from left to right, and its own do not", async ({
  serve,
  player,
}) => {
  const you = await player({ url: (await serve({ "/": barelyTranslatedSite() })).url });
  await you.open("sudoku/");
  for (const [key, words] of [
    ["ArrowRight", "Select a cell"],
    ["Enter", "Cells to go"],
    ["h", "Press Hint again"],
    ["h", /r\W*\d\W*c/],
  ]) {
    await you.press(key);
    await you.says(words);
    expect(await you.status.evaluate(asSeen)).toBe((await you.status.textContent()).replace(/[^!-~]/g, ""));
    await expect(you.status).toHaveAttribute("lang", "en");
    await expect(you.status).toHaveAttribute("dir", "ltr");
  }
  await you.press("h");
  await you.says("الخانة");
  await expect(you.status).toHaveCSS("direction", "rtl");
});

test("lists and dates are in the site's language, though the browser has no data for it", async ({
  serve,
  player,
}) => {
  const you = await player({ url: (await serve({ "/": barelyTranslatedSite() })).url });
  await you.open("cy/sudoku/");
  await expect(you.part("name")).toHaveText("Sudoku · 10 Mawrth");
  const { solution } = own(await you.digits());
  const lists = [/: r\dc\d\./, /: r\dc\d a\(c\) r\dc\d\./, /: r\dc\d, r\dc\d, a\(c\) r\dc\d\./];
  for (const [index, cell] of (await you.emptyCells()).slice(0, lists.length).entries()) {
    await you.enter(cell, (solution[cell] % 9) + 1, "Enter");
    await you.says(lists[index]);
  }
  await you.part("name").click();
  await expect(you.page.locator(".month span")).toHaveText("mis Mawrth 2027");
  await expect(you.page.locator(".days b")).toHaveText(["Ll", "M", "M", "I", "G", "S", "S"]);
  await expect(you.link("9 Mawrth 2027")).toBeVisible();
  await you.visit("cy/");
  await expect(you.part("date")).toHaveText("10 Mawrth 2027");

  // Chromium claims to have this one.
  await you.open("bs/sudoku/");
  await expect(you.part("name")).toHaveText("Sudoku · 10 mart");
  await you.enter(0, "Enter");
  await you.says(/: r\dc\d, r\dc\d i r\dc\d\./);
});

test("at 360×640 each built-in language fits the game on one screen, and has its switch", async ({
  serve,
  player,
}) => {
  const you = await player({ ...PHONE, url: (await serve({ [MOUNT]: germanSite() })).url });
  for (const folder of ["", "fr/", "es/"]) {
    for (const game of [
      "sudoku/",
      "calcudoku/#level=expert&mode=practice",
      "calcudoku/#level=hard",
      "killer/",
    ]) {
      await you.open(folder + game);
      await you.cells.nth(1).click();
      await expect(you.part("hint"), folder + game).toBeInViewport({ ratio: 1 });
      expect(await layoutFaults(you.page), folder + game).toEqual([]);
    }
  }
  await you.page.locator(".masthead summary:visible").click();
  await assertAccessible(you, "the switch");
  await switchTo(you, "Deutsch");
  await expect(you.page).toHaveURL(/daily\/killer\/#level=easy/);
});
