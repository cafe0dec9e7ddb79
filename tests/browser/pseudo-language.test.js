// A site in a padded, made-up language shows no English, and has room for its words on a phone.

import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { parseHTML } from "linkedom";
import { expect, test } from "./support/fixtures.js";
import { INKALA } from "./support/hard-puzzles.js";
import { pseudoSite } from "./support/languages.js";
import { layoutFaults } from "./support/layout.js";
import { PHONE } from "./support/product.js";

const SPOKEN = ["aria-label", "title", "alt", "placeholder"];
/** A key's letter, and the start of the storage keys. */
const NOT_ENGLISH = /^([A-Z]|labs)$/;

const englishIn = (texts) =>
  [...new Set(texts.join(" ").match(/[a-z]+/gi))].filter((word) => !NOT_ENGLISH.test(word));

/** Also runs in the page. */
const wordsOf = (html, spoken) =>
  [...html.querySelectorAll(":not(script)")].flatMap((element) => [
    ...[...element.childNodes].map((node) => (node.nodeType === 3 ? node.data : "")),
    ...spoken.map((name) => element.getAttribute(name) ?? ""),
    element.matches("meta[name=description]") ? element.getAttribute("content") : "",
  ]);

async function assertSound(you, state) {
  await expect.poll(() => layoutFaults(you.page), state).toEqual([]);
  expect(englishIn(await you.page.locator("html").evaluate(wordsOf, SPOKEN)), state).toEqual([]);
}

const pagesOf = (site) => readdirSync(site, { recursive: true }).filter((path) => path.endsWith(".html"));
/** The dialog that has a command's button, if one has. */
const PLACES = {
  reveal: "menu",
  restart: "menu",
  walkthrough: "menu",
  tools: "menu",
  keys: "menu",
  save: "drawer",
};
const press = (you, command) => you.command(command, PLACES[command]);

/** Presses a button, and waits for the message to answer it. */
async function ask(you, command) {
  const before = await you.status.textContent();
  await press(you, command);
  await expect(you.status).not.toHaveText(before);
  await assertSound(you, command);
}

const phone = async ({ player, serve }) =>
  player({ ...PHONE, reducedMotion: "reduce", url: (await serve({ "/": pseudoSite() })).url });

test("no page as it is built has any English", () => {
  const pages = pagesOf(pseudoSite());
  expect(pages.length).toBeGreaterThan(200);
  for (const path of pages) {
    const { document } = parseHTML(readFileSync(join(pseudoSite(), path), "utf8"));
    expect(englishIn(wordsOf(document.documentElement, SPOKEN)), path).toEqual([]);
  }
});

test("each kind of page has room for its words", async ({ player, serve }) => {
  const you = await phone({ player, serve });
  const samples = pagesOf(pseudoSite()).filter(
    (path) =>
      !/techniques\/.*\//.test(path) || /sudoku\/techniques\/(aic|forcing-net|hidden-pair)/.test(path),
  );
  for (const path of samples.filter((path) => !/^he\/(killer|calcudoku)/.test(path))) {
    await you.page.goto(you.url + path);
    await assertSound(you, path);
  }
  await you.open("variant/kropki/");
  await you.page.locator(".rule-guide button").click();
  await you.page
    .locator(".desk > :not(.rule-guide)")
    .evaluateAll((covered) => covered.forEach((part) => part.remove()));
  await assertSound(you, "a variant's rules, opened out");
  await you.visit("stored/");
  await you.page.locator(".masthead summary:visible").click();
  await expect(you.page.locator(".masthead nav a:visible")).toHaveCount(10);
  // The list lies over the page's words.
  await you.page.locator("main, .footer").evaluateAll((parts) => parts.forEach((part) => part.remove()));
  await assertSound(you, "the folded links");
});

for (const path of ["sudoku/", "calcudoku/#level=easy", "killer/", "he/calcudoku/#level=easy"]) {
  test(`no state of a game has English, or lacks room: ${path}`, async ({ player, serve }) => {
    const you = await (await phone({ player, serve })).open(path);
    await assertSound(you, "the start");
    await you.cells.and(you.page.locator(":not([aria-readonly])")).first().click();
    if (!path.startsWith("sudoku")) {
      await press(you, "combinations");
      await expect(you.page.locator("[role=toolbar] button").first()).toBeVisible();
      await assertSound(you, "the combinations");
      await press(you, "close");
    }
    for (const command of ["check", "hint", "hint", "reveal", "restart", "walkthrough", "next"])
      await ask(you, command);
    for (const command of ["leave", "pause", "pause"]) {
      await press(you, command);
      await assertSound(you, command);
    }
    for (const command of ["tools", "mode_note_colour", "save"]) await ask(you, command);
    for (const command of ["drawer", "menu", "pick", "settings"]) {
      await you.openDialog(command);
      await assertSound(you, command);
      await you.closeDialog();
    }
    await press(you, "keys");
    await expect(you.page.locator(".keys").first()).toBeVisible();
    await assertSound(you, "the keys");
    await you.closeDialog();
    await you.page.locator(".below details").evaluateAll((all) => all.forEach((each) => (each.open = true)));
    for (const panel of await you.page.locator("[data-panel]").all()) await panel.scrollIntoViewIfNeeded();
    await expect(you.page.locator("[data-panel=takes] li").first()).toBeVisible();
    await assertSound(you, "the panels");

    if (!path.includes("calcudoku")) return;
    await press(you, "mode_digit");
    while ((await you.part("table").getAttribute("data-state")) !== "solved") {
      const before = await you.status.textContent();
      await you.press("h");
      await expect(you.status).not.toHaveText(before);
    }
    await expect(you.page.locator("[data-command=share]")).toBeVisible();
    await assertSound(you, "solved");
    await you.visit(path.startsWith("he/") ? "he/" : "");
    await expect(you.page.locator("[data-progress=solved]").first()).toBeVisible();
    await assertSound(you, "the home page");
  });
}

test("nor has a forcing argument, a drill or the paste box", async ({ player, serve }) => {
  const you = await (await phone({ player, serve })).open(`sudoku/#puzzle=${INKALA}`);
  await press(you, "hint");
  await expect(you.status.getByRole("link")).toBeVisible();
  for (const command of ["hint", "next", "next"]) await ask(you, command);
  await expect(you.page.locator(".argument")).toBeVisible();

  await you.open("sudoku/techniques/hidden-pair/#drills_");
  await ask(you, "hint");

  await you.visit("your-puzzle/");
  for (const [text, shown] of [
    ["3:_6a,a9d1", /\d/],
    ["3:_13,s1a2a3a1a2a3a1a2a3", /\d.+\d.+\d/],
    [INKALA, /7.+7/],
  ]) {
    await you.part("paste").fill(text);
    await you.part("examine").click();
    await expect(you.part("verdict")).toHaveText(shown);
    await assertSound(you, text);
  }
});

test("a right-to-left page is mirrored, and its board and its sums are not", async ({ player, serve }) => {
  const you = await (await phone({ player, serve })).open("he/calcudoku/#level=easy");
  const leftOf = async (locator) => (await locator.boundingBox()).x;
  expect(await leftOf(you.part("undo"))).toBeGreaterThan(await leftOf(you.part("hint")));
  expect(await leftOf(you.cells.nth(0))).toBeLessThan(await leftOf(you.cells.nth(1)));
  await you.enter(0, "ArrowRight");
  await you.hasSelected([1]);

  await you.visit("he/calcudoku/techniques/line-total/");
  const lefts = await you.page.locator("figcaption").evaluate((caption) => {
    const nodes = [...caption.childNodes].map((each) => each.firstChild ?? each);
    const node = nodes.find(({ data }) => /\d \+ \d/.test(data));
    return [0, 4].map((offset) => {
      const [range, start] = [document.createRange(), node.data.search(/\d \+ \d/) + offset];
      range.setStart(node, start);
      range.setEnd(node, start + 1);
      return range.getBoundingClientRect().left;
    });
  });
  expect(lefts[0]).toBeLessThan(lefts[1]);
});
