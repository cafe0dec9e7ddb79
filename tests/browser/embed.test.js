// A puzzle in an article on another origin.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { denyFramesStorage, inFrame, inNewTab, read } from "./support/article.js";
import { assertAccessible } from "./support/axe.js";
import { expect, test } from "./support/fixtures.js";
import { germanSite } from "./support/languages.js";
import { controlFaults, layoutFaults } from "./support/layout.js";
import { LAPTOP, PHONE, REPOSITORY } from "./support/product.js";
import { DATE, daily, numbered } from "./support/puzzles.js";
import { oneLevelSite } from "./support/sites.js";

const fitsItsFrame = (you) =>
  expect
    .poll(() => you.page.evaluate(() => Math.abs(innerHeight - document.documentElement.offsetHeight)))
    .toBeLessThanOrEqual(1);

test("today's puzzle is played in an article, is kept, and goes on at the full site", async ({
  serve,
  player,
  server,
}) => {
  const reader = await read({ serve, player }, server, "<gridpress-puzzle></gridpress-puzzle>", {
    serviceWorkers: "allow",
  });
  const { puzzle, solution } = daily("sudoku", "gentle");
  let you = await inFrame(reader);
  await you.hasDigits(puzzle);
  await expect(you.page.locator(".masthead, .footer, .prose")).toHaveCount(0);
  await assertAccessible(you, "the frame");
  const cell = puzzle.indexOf(".");
  await you.enter(cell, solution[cell]);
  await reader.page.reload();
  you = await inFrame(reader);
  const position = puzzle.replace(".", solution[cell]);
  await you.hasDigits(position);
  await expect(you.part("unsaved")).toBeEmpty();
  expect(server.requests.filter((path) => path.endsWith("sw.js"))).toEqual([]);

  await you.hint.click();
  const lesson = await inNewTab(reader, you.status.getByRole("link"));
  await expect(lesson.page).toHaveURL(/\/sudoku\/techniques\/[a-z-]+\/$/);
  const atSite = await inNewTab(reader, you.link("Go on playing at Daily Puzzles"));
  await atSite.hasDigits(position);
  await expect(atSite.page).toHaveURL(`${server.url}sudoku/#level=gentle&date=${DATE}`);
});

test("with storage denied, it says so once, and the game can still be finished or taken along", async ({
  serve,
  player,
  server,
}) => {
  const element = '<gridpress-puzzle game="Calcudoku" level="easy" number="7"></gridpress-puzzle>';
  const reader = await read({ serve, player }, server, element, { ...PHONE, script: denyFramesStorage });
  const you = await inFrame(reader);
  await expect(you.part("unsaved")).toContainText("not saving");
  await you.cells.first().focus();
  await you.hintUntil(/^r\dc\d is/);
  await expect(you.page.getByText("not saving")).toHaveCount(1);
  await expect(you.status).not.toContainText("not saving");

  const atSite = await inNewTab(reader, you.part("full-site"));
  await atSite.hasDigits(await you.digits());
  await reader.page.bringToFront();
  await you.fill(numbered("calcudoku", "easy", 7).solution);
  await you.says("Solved");
  await fitsItsFrame(you);
});

test("the frame sizes itself to the game at any width, and stays still", async ({
  serve,
  player,
  server,
}) => {
  const reader = await read(
    { serve, player },
    server,
    '<gridpress-puzzle game="killer"></gridpress-puzzle>',
    LAPTOP,
  );
  const you = await inFrame(reader);
  for (const width of [1280, 660, 630, 320, 500, 900]) {
    await reader.page.setViewportSize({ width, height: 700 });
    await expect.poll(() => you.page.evaluate(() => innerWidth)).toBe(Math.min(width, 704));
    await fitsItsFrame(you);
    expect(await layoutFaults(you.page), `${width}`).toEqual([]);
    expect((await you.part("board").boundingBox()).width).toBeGreaterThan(290);
  }
  // Its layout goes by its width alone, so the first height that it asks for is the last.
  const contentHeight = () => you.page.evaluate(() => document.documentElement.offsetHeight);
  const settled = await contentHeight();
  for (const forced of [1200, 200, settled]) {
    await reader.page.locator("iframe").evaluate((frame, px) => (frame.style.height = `${px}px`), forced);
    await expect.poll(() => you.page.evaluate(() => innerHeight)).toBe(forced);
    expect(await contentHeight()).toBe(settled);
  }
  const height = () => you.page.evaluate(() => innerHeight);
  const before = await height();
  await you.hint.click();
  await you.hint.click();
  await expect(you.page.locator(".pattern").first()).toBeVisible();
  expect(await height()).toBe(before);
});

test("two puzzles on a page each have their own date, theme and language", async ({ serve, player }) => {
  const site = await serve({ "/spiele/": germanSite() });
  const reader = await read(
    { serve, player },
    site,
    `<gridpress-puzzle level="tough" date="2027-03-01" theme="dark" lang="fr-CA"></gridpress-puzzle>
    <script src="${site.url}embed.js"></script>
    <gridpress-puzzle puzzle="..41..2..1..23.."></gridpress-puzzle>
    <gridpress-puzzle game="chess"><a href="${site.url}">Our puzzles</a></gridpress-puzzle>`,
  );
  const french = await inFrame(reader, 0);
  await expect(french.page.locator(".name")).toHaveText(/^Difficile Sudoku · 1 mars/);
  await expect(french.page.locator("body")).toHaveCSS("background-color", "rgb(25, 24, 22)");
  await expect(french.page.locator(".name")).toBeDisabled();
  const german = await inFrame(reader, 1);
  await expect(german.cells).toHaveCount(16);
  await expect(german.part("hint")).toHaveText("Tipp");
  await expect(reader.link("Our puzzles")).toBeVisible();
});

test("in German the controls keep to one row, in a frame of any width", async ({ serve, player }) => {
  const site = await serve({ "/": germanSite() });
  const reader = await read({ serve, player }, site, '<gridpress-puzzle game="killer"></gridpress-puzzle>');
  const you = await inFrame(reader);
  const rows = (buttons) => new Set(buttons.map((each) => each.getBoundingClientRect().top)).size;
  for (const width of [320, 360, 640, 700]) {
    await reader.page.setViewportSize({ width, height: 900 });
    await expect.poll(() => you.page.evaluate(() => innerWidth)).toBe(width);
    await fitsItsFrame(you);
    expect(await you.page.locator(".actions button:visible").evaluateAll(rows), `${width}`).toBe(1);
    expect([...(await layoutFaults(you.page)), ...(await controlFaults(you.page))], `${width}`).toEqual([]);
  }
  await you.pick("Schwer");
  await expect(you.part("level")).toHaveText("Schwer");
});

test("a plain iframe works too", async ({ serve, player, server }) => {
  const frame = `<iframe src="${server.url}sudoku/embed.html?theme=light#date=2027-03-09" width="400" height="780"></iframe>`;
  const you = await inFrame(await read({ serve, player }, server, frame, { colorScheme: "dark" }));
  await you.hasDigits(daily("sudoku", "gentle", "2027-03-09").puzzle);
  await expect(you.page.locator("body")).toHaveCSS("background-color", "rgb(250, 246, 238)");
});

test("an editor's puzzle finds its own game, and is shown without a verdict", async ({
  serve,
  player,
  server,
}) => {
  const { puzzle } = numbered("calcudoku", "easy", 7);
  const reader = await read(
    { serve, player },
    server,
    `<gridpress-puzzle puzzle="${puzzle}"></gridpress-puzzle>`,
  );
  const you = await inFrame(reader);
  await expect(you.cells).toHaveCount(16);
  await expect(you.part("level")).toHaveText("Calcudoku");
  await expect(you.part("name")).toBeEmpty();
  await expect(you.status).toHaveText(/^Put 1 to 4 once/);
  await expect(reader.page.locator("iframe")).toHaveAttribute("title", "Calcudoku");
});

test("after midnight it offers yesterday's unfinished game", async ({ serve, player, server }) => {
  const reader = await read({ serve, player }, server, '<gridpress-puzzle level="tough"></gridpress-puzzle>');
  let you = await inFrame(reader);
  await you.enter((await you.emptyCells())[0], 1);
  const digits = await you.digits();
  await reader.page.clock.fastForward("24:00:00");
  await reader.page.reload();
  you = await inFrame(reader);
  await you.hasDigits(daily("sudoku", "tough", "2027-03-11").puzzle);
  await you.link("Finish yesterday’s puzzle.").click();
  await you.hasDigits(digits);
});

test("a change of theme does not reload it, and in Safari it says that saves are brief", async ({
  serve,
  player,
  server,
}) => {
  const script = () => Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
  const reader = await read(
    { serve, player },
    server,
    '<gridpress-puzzle theme="light"></gridpress-puzzle>',
    { script },
  );
  const you = await inFrame(reader);
  await you.hint.click();
  await reader.page.locator("gridpress-puzzle").evaluate((element) => element.setAttribute("theme", "dark"));
  await expect(you.page.locator("body")).toHaveCSS("background-color", "rgb(25, 24, 22)");
  await you.says("Look for this");
  await expect(you.part("unsaved")).toContainText("may forget the game");
});

test("on a phone a swipe on the board scrolls the article, and a turn changes the layout", async ({
  serve,
  player,
  server,
}) => {
  const body = '<gridpress-puzzle></gridpress-puzzle><div style="height: 200vh"></div>';
  const reader = await read({ serve, player }, server, body, PHONE);
  const you = await inFrame(reader);
  await fitsItsFrame(you);
  const { x, y, width } = await you.part("board").boundingBox();
  const devtools = await reader.page.context().newCDPSession(reader.page);
  const touch = (type, ...touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  const scrolled = () => reader.page.evaluate(() => scrollY);
  const before = await scrolled();
  await touch("touchStart", { x: x + width / 2, y: y + 200 });
  for (let down = 190; down >= 60; down -= 10) await touch("touchMove", { x: x + width / 2, y: y + down });
  await touch("touchEnd");
  await expect.poll(scrolled).toBeGreaterThan(before + 50);

  await reader.page.setViewportSize({ width: 667, height: 360 });
  const gapToPad = async () => {
    const [board, pad] = await Promise.all([
      you.part("board").boundingBox(),
      you.page.locator(".keypad").boundingBox(),
    ]);
    return pad.x - board.x - board.width;
  };
  await expect.poll(gapToPad).toBeGreaterThan(0);
  await fitsItsFrame(you);
});

test("under the documented sandbox, the full site opens free of it", async ({ serve, player, server }) => {
  const [, sandbox] = /`(allow-scripts[^`]*)`/.exec(
    readFileSync(join(REPOSITORY, "docs/embedding.md"), "utf8"),
  );
  const frame = `<iframe src="${server.url}sudoku/embed.html" sandbox="${sandbox}" width="400" height="820"></iframe>`;
  const reader = await read({ serve, player }, server, frame);
  const atSite = await inNewTab(reader, (await inFrame(reader)).part("full-site"));
  await atSite.button("Export my record").scrollIntoViewIfNeeded();
  await Promise.all([atSite.page.waitForEvent("download"), atSite.button("Export my record").click()]);
});

test("with base_url known, a copy of embed.js on another host still finds the site", async ({
  serve,
  player,
}) => {
  const site = await serve({ "/puzzles/": "/nowhere" });
  site.mounts["/puzzles/"] = oneLevelSite({ settings: `base_url = "${site.url}"` });
  const copy = await serve({ "/scripts/": "/nowhere" });
  const body = readFileSync(join(site.mounts["/puzzles/"], "embed.js"));
  copy.override = (path) => (path.endsWith("embed.js") ? { body } : { status: 404 });
  const you = await inFrame(await read({ serve, player }, copy, "<gridpress-puzzle></gridpress-puzzle>"));
  expect(you.page.url()).toContain(`${site.url}calcudoku/embed.html`);
});
