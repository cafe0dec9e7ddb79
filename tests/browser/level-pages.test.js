// A level's page opens on that level, and leaves every other puzzle to the game's page.

import { expect, test } from "./support/fixtures.js";
import { PHONE, dist } from "./support/product.js";
import { DATE, daily } from "./support/puzzles.js";
import { oneLevelSite, sharedSite } from "./support/sites.js";

const [gentle, tough] = [daily("sudoku", "gentle"), daily("sudoku", "tough")];
const TOUGH_TODAY = `sudoku/tough/#level=tough&date=${DATE}`;
const isAt = (you, path) => expect(you.page).toHaveURL(you.url + path);

const ownersSite = () =>
  sharedSite("level-pages", () =>
    oneLevelSite({
      settings: 'other_languages = ["de"]',
      files: { "templates/parts/extra-after-solve.html": '<p><a href="{{ home }}">Buy us a coffee</a></p>' },
    }),
  );

test("it opens on its level's daily, though another game is unfinished, and says so in its event", async ({
  you,
}) => {
  await you.seed(gentle, { leaving: 4 });
  await you.page.addInitScript(() =>
    document.addEventListener("gridpress:opened", ({ detail }) => (self.opened = detail)),
  );
  await you.visit("");
  await you.page
    .locator(".games:not(.unfinished)")
    .getByRole("link", { name: /^Tough/ })
    .click();
  await isAt(you, TOUGH_TODAY);
  await expect(you.page).toHaveTitle("Tough Sudoku · Daily Puzzles");
  await expect(you.part("level")).toHaveText("Tough");
  await expect
    .poll(() => you.page.evaluate(() => self.opened))
    .toEqual({ game: "sudoku", level: "tough", mode: "daily" });
});

test("a fragment of its own level stays, and any other goes to the game's page", async ({ you }) => {
  const text = gentle.puzzle.replaceAll(".", "0");
  for (const [fragment, address] of [
    ["number=3", /sudoku\/tough\/#level=tough&number=3$/],
    ["level=tough&date=2027-03-01", /sudoku\/tough\/#level=tough&date=2027-03-01$/],
    ["level=tough&number=9999", /sudoku\/tough\/#level=tough&date=2027-03-10$/],
    ["techniques-for-this-level", /sudoku\/tough\/#level=tough&date=2027-03-10$/],
    ["mode=fresh", /sudoku\/tough\/#level=tough&(puzzle|number)=\d+$/],
    ["level=gentle&number=2", /sudoku\/#level=gentle&number=2$/],
    [`puzzle=${text}`, /sudoku\/#puzzle=\d+$/],
    [`level=tough&puzzle=${text}`, /sudoku\/#puzzle=\d+$/],
    ["practise=naked-pair", /sudoku\/#(level=\w+&)?(puzzle|number)=\d+$/],
  ]) {
    await you.visit(`sudoku/tough/#${fragment}`);
    await expect(you.page).toHaveURL(address, { timeout: 20_000 });
    await expect(you.cells).toHaveCount(81);
  }
});

test("picking another level leaves it, and Back returns to the game that was there", async ({ you }) => {
  await you.open("sudoku/tough/?from=feed");
  const cell = tough.puzzle.indexOf(".");
  await you.enter(cell, tough.solution[cell]);
  await you.pick("Gentle");
  await isAt(you, `sudoku/?from=feed#level=gentle&date=${DATE}`);
  await expect(you.page).toHaveTitle("Sudoku · Daily Puzzles");
  await you.page.goBack();
  await isAt(you, TOUGH_TODAY.replace("#", "?from=feed#"));
  await expect.poll(async () => (await you.digits())[cell]).toBe(tough.solution[cell]);
});

test("a lesson leads back to the page and its hint", async ({ you }) => {
  await you.open("sudoku/tough/");
  await you.hint.click();
  const link = you.status.getByRole("link");
  const name = await link.textContent();
  await link.click();
  await expect(you.link("Back to the game").first()).toHaveAttribute("href", /#level=tough/);
  await you.link("Back to the game").first().click();
  await isAt(you, TOUGH_TODAY);
  await expect(link).toHaveText(name);
});

test("it mends an address that lacks its slash", async ({ player, serve }) => {
  const { url } = await serve({ "/games/daily/": dist() }, { slashes: "optional" });
  const you = await player({ url });
  await you.open("sudoku/tough#number=3");
  await isAt(you, "sudoku/tough/#level=tough&number=3");
});

test("offline, the language switch keeps the page and the puzzle", async ({ player, serve }) => {
  const server = await serve({ "/": ownersSite() });
  const you = await player({ url: server.url, serviceWorkers: "allow" });
  await you.install();
  await server.stop();
  await you.open("calcudoku/easy/#number=2");
  await isAt(you, "calcudoku/easy/#level=easy&number=2");
  await you.page.locator("footer").getByRole("link", { name: "Deutsch" }).click();
  await isAt(you, "de/calcudoku/easy/#level=easy&number=2");
  await expect(you.cells).toHaveCount(16);
});

test("the owner's part shows only while the puzzle is solved, and does not move the game", async ({
  player,
  serve,
}) => {
  const you = await player({ url: (await serve({ "/": ownersSite() })).url, ...PHONE });
  const offer = you.link("Buy us a coffee");
  await you.open("calcudoku/easy/");
  await expect(offer).toBeHidden();
  const place = await you.part("board").boundingBox();
  await you.finishByHints();
  await expect(offer).toBeVisible();
  await expect.poll(() => you.part("board").boundingBox()).toEqual(place);
  await you.page.evaluate(() => (location.hash = "number=1"));
  await expect(offer).toBeHidden();
});
