// The masthead: one row on any screen, with the links that do not fit behind a button.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { assertAccessible } from "./support/axe.js";
import { expect, test } from "./support/fixtures.js";
import { germanSite, pseudoSite } from "./support/languages.js";
import { layoutFaults } from "./support/layout.js";
import { PHONE, dist, layoutShift } from "./support/product.js";
import { oneLevelSite, sharedSite } from "./support/sites.js";

const SCREENS = [
  ...[320, 360, 639, 640, 768, 959, 960].map((width) => ({ width, height: 800 })),
  { width: 1280, height: 553 },
];
const opener = (you) => you.page.locator(".masthead summary:visible");
const links = (you) => you.page.locator(".masthead nav a");

const OWNERS_LINKS = [
  "Front page",
  "Subscribe to the paper",
  "Crosswords",
  "Letters",
  "Weather",
  "Contact us",
];
const newspaperSite = () =>
  sharedSite("newspaper-masthead", () =>
    oneLevelSite({
      settings: `logo = "logo.svg"
        navigation = [${OWNERS_LINKS.map((title) => `{ title = "${title}", url = "/stored/" }`)}]`,
      files: {
        // It asks for no place in a menu.
        "content/your-puzzle.md": '+++\ntitle = "Your own puzzle"\n+++\n',
        "static/logo.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="900" height="100"/>',
      },
    }),
  );

/** Runs in the page. */
function measure(masthead) {
  const shown = [...masthead.querySelectorAll("a, summary")].filter((each) => each.checkVisibility());
  const boxes = shown.map((each) => each.getBoundingClientRect());
  return {
    height: masthead.offsetHeight,
    rows: new Set(boxes.map(({ top, bottom }) => Math.round((top + bottom) / 2))).size,
    isSmall: shown.some(
      (each, index) => boxes[index].height < 40 || parseFloat(getComputedStyle(each).fontSize) < 12,
    ),
    cut: shown.filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.textContent),
  };
}

for (const [name, site, path] of [
  ["English", dist, "killer/faq/"],
  ["German, with three other languages", germanSite, "killer/faq/"],
  ["Spanish", germanSite, "es/sudoku/faq/"],
  ["long words, from right to left", pseudoSite, "he/stored/"],
  ["a logo and many links", newspaperSite, "stored/"],
]) {
  test(`it is one row at every width, and no link is out of reach: ${name}`, async ({ player, serve }) => {
    const you = await player({ url: (await serve({ "/": site() })).url });
    await you.visit(path);
    await you.page.locator("main, .footer").evaluateAll((parts) => parts.forEach((part) => part.remove()));
    for (const screen of SCREENS) {
      await you.page.setViewportSize(screen);
      const height = screen.width >= 768 && screen.height >= 576 ? 56 : 40;
      const measured = await you.page.locator(".masthead").evaluate(measure);
      expect(measured, `${screen.width}`).toEqual({ height, rows: 1, isSmall: false, cut: [] });
      const isFolded = await opener(you).count();
      if (isFolded) await opener(you).click();
      await expect(links(you).filter({ visible: false })).toHaveCount(0);
      expect(await layoutFaults(you.page), `${screen.width}`).toEqual([]);
      if (isFolded) await opener(you).click();
    }
  });
}

test("it leads to the game's lessons and to the solver, where those are in its menus", async ({
  you,
  player,
  serve,
}) => {
  await you.visit("killer/faq/");
  await expect(links(you)).toHaveText(["Sudoku", "Calcudoku", "Killer", "Variants", "Lessons", "Solver"]);
  await expect(opener(you)).toHaveCount(0);
  await expect(links(you).nth(4)).toHaveJSProperty("href", `${you.url}killer/techniques/`);
  await links(you).last().click();
  await expect(you.page).toHaveURL(/killer\/solver\//);
  await you.visit("");
  await expect(links(you).last()).toHaveJSProperty("href", `${you.url}your-puzzle/`);
  await expect(links(you).nth(4)).toHaveJSProperty("href", `${you.url}sudoku/techniques/`);

  const reader = await player({ url: (await serve({ "/": newspaperSite() })).url });
  await reader.visit("");
  await expect(links(reader)).toHaveText(["Calcudoku", "Lessons", ...OWNERS_LINKS]);
});

test("without scripts, the list opens by keyboard and moves nothing", async ({ player }) => {
  const you = await player({ ...PHONE, javaScriptEnabled: false, time: null });
  await you.visit("");
  const before = await you.page.getByRole("main").boundingBox();
  await opener(you).focus();
  await you.press("Enter", "Tab");
  await expect(links(you).filter({ hasText: "Variants" })).toBeFocused();
  expect(await you.page.getByRole("main").boundingBox()).toEqual(before);
});

test("over a game, the list is accessible, and closes on Escape, a tap elsewhere or Tab", async ({
  player,
}) => {
  const you = await (await player(PHONE)).open("sudoku/");
  const arrival = you.page.waitForResponse("**/folded-links.js");
  await opener(you).focus();
  await you.press("Enter");
  await expect(you.link("Solver")).toBeVisible();
  await (await arrival).finished();
  await assertAccessible(you, "the open list");
  await you.press("Tab", "Escape");
  await expect(you.link("Solver")).toBeHidden();
  await expect(opener(you)).toBeFocused();

  await you.press("Space", "Tab", "Tab", "Tab");
  await expect(you.link("Solver")).toBeFocused();
  await you.press("Tab");
  await expect(you.link("Solver")).toBeHidden();

  await opener(you).tap();
  await you.cells.last().tap();
  await expect(you.link("Solver")).toBeHidden();
});

test("its links do not move when a slow line brings the page in two parts", async ({ player, server }) => {
  const page = readFileSync(join(dist(), "stored/index.html"), "utf8");
  const cut = page.indexOf("Calcudoku</a>");
  expect(cut).toBeGreaterThan(0);
  server.override = (path) =>
    path.endsWith("/stored/") && { start: page.slice(0, cut), body: setTimeout(1000, page.slice(cut)) };
  const you = await player({ ...PHONE, serviceWorkers: "block" });
  await you.visit("stored/");
  await expect(opener(you)).toBeVisible();
  expect(await layoutShift(you.page)).toBe(0);
});
