// The page of the player's progress, and moving a record with it.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import { fiveYearsOfRecords } from "../../benches/browser/veteran.js";
import { assertAccessible } from "./support/axe.js";
import { expect, test } from "./support/fixtures.js";
import { germanSite, pseudoSite } from "./support/languages.js";
import { layoutFaults } from "./support/layout.js";
import { PHONE, dist, jsonLines, layoutShift } from "./support/product.js";
import { DATE, NOON, daily } from "./support/puzzles.js";
import { importRecord } from "./support/record.js";
import { oneLevelSite } from "./support/sites.js";
import { CLIPBOARD } from "./support/tools.js";

const DAY = 86_400_000;

/** A daily on each of the last `days` days. `describe` gives the seconds and the hints of so many days ago. */
function dailies(level, days, describe = (ago) => [200 + 10 * ago, 0]) {
  const entries = {};
  for (let ago = 0; ago < days; ago++) {
    const time = Date.parse(NOON) - ago * DAY;
    const id = `${level}/${new Date(time).toISOString().slice(0, 10)}`;
    const [seconds, hints] = describe(ago);
    const row = [seconds, hints, 0, +(hints > 0), 0, time / 60_000, 0];
    (entries[`solved:${id.slice(0, -2)}`] ??= {})[id.slice(-2)] = row;
  }
  return entries;
}

async function withMonth(you, path = "progress/") {
  await you.store("sudoku", dailies("tough", 31));
  await you.visit(path);
  return you;
}

const totals = (you) => you.part("totals").locator("dl > div");
const levels = (you) => you.page.locator(".level:visible > summary");
const cellsOf = (row) => row.locator("th, td");
const gameRow = (you, name) => cellsOf(you.part("totals").getByRole("row", { name }));

async function copiedLink(you) {
  await you.button("Copy as a link").click();
  await expect(you.part("sent")).toContainText("Copied");
  return you.clipboard();
}

/** A share sheet that, as Safari's, opens only in the press itself. */
function shareSheet() {
  navigator.share = async ({ url, files: [file] = [] }) => {
    if (window.event?.type !== "click") throw new DOMException("", "NotAllowedError");
    if (window.refusal) throw new DOMException("", window.refusal);
    window.shared = url ?? { name: file.name, type: file.type, text: await file.text() };
  };
}
const shared = async (you) => (await you.page.waitForFunction(() => window.shared)).jsonValue();

test("the empty page leads to a game, whose finish leads back to the first result", async ({ you }) => {
  const easy = daily("calcudoku", "easy");
  await you.seed(easy);
  await you.visit("");
  await you.page.getByRole("main").getByRole("link", { name: "Your progress" }).click();
  await expect(you.part("welcome")).toBeVisible();
  await expect(you.part("times")).toBeHidden();
  await you.link("Play Calcudoku").click();
  await you.cells.first().waitFor();
  await you.fill(easy.solution);
  await you.link("Progress").click();
  await expect(gameRow(you, "Calcudoku")).toHaveText(["Calcudoku", "1", "1", "1"]);
  await expect(you.page.getByRole("img", { name: /^Calcudoku, Easy/ }).locator(".median")).toHaveCount(1);
  await expect(you.part("welcome")).toBeHidden();

  await you.open("calcudoku/embed.html#level=easy");
  await expect(you.button("Share")).toBeVisible();
  await expect(you.link("Progress")).toHaveCount(0);
});

test("a finish has no link to a page that the site omits", async ({ player, serve }) => {
  const { url } = await serve({ "/": oneLevelSite({ settings: 'omit_pages = ["progress.md"]' }) });
  const you = await player({ url });
  await you.store("calcudoku", dailies("easy", 1));
  await you.open("calcudoku/#level=easy");
  await expect(you.button("Share")).toBeVisible();
  await expect(you.page.locator("a[href*=progress]")).toHaveCount(0);
});

test("a level's chart and table have its unassisted times by the week, and follow another tab", async ({
  you,
}) => {
  await you.store(
    "sudoku",
    dailies("tough", 10, (ago) => (ago === 1 ? [5, 2] : [ago === 9 ? 9000 : 200 + 10 * ago, 0])),
  );
  await you.visit("progress/");
  await expect(totals(you)).toHaveText(["Solved 10", "Without help 9", "Days played 10", "Time played 3 h"]);
  await expect(levels(you)).toHaveText(["Tough Solved 10 Best 3:20 Median 4:10"]);
  const level = you.page.locator(".level[open]");
  await expect(level).toContainText("Your last 4 typically took 3:45, and your first 4 took 4:35.");
  await expect(level.locator("svg .median")).toHaveCount(2);
  await expect(level.locator("svg .dot")).toHaveCount(8);
  await expect(level.locator("svg .beyond")).toHaveCount(1);
  await level.getByText("As a table").click();
  const rows = level.locator("tbody tr");
  await expect(cellsOf(rows.first())).toHaveText(["Mar 8, 2027", "3", "2", "3:20", "3:30"]);
  await expect(cellsOf(rows.last())).toHaveText(["Mar 1, 2027", "7", "7", "3:50", "4:20"]);

  await (await you.tab("sudoku/")).store("sudoku", dailies("gentle", 1));
  await expect(levels(you)).toHaveCount(2);
  await expect(level.getByText("As a table")).toBeFocused();
});

test("a player who always takes hints sees what they have finished, and no times", async ({ you }) => {
  await you.store(
    "sudoku",
    dailies("tough", 6, (ago) => [300, 1 + ago]),
  );
  await you.visit("progress/");
  await expect(levels(you)).toHaveText(["Tough Solved 6 Best – Median –"]);
  await expect(you.part("times")).toContainText(
    "You have seen 6 puzzles through to the end. You need fewer hints than at first: typically 2, down from 5.",
  );
  await expect(you.page.locator(".chart .bar")).toHaveCount(2);
});

test("a failed download takes only the times", async ({ you }) => {
  await you.store("sudoku", { "solved:tough/2020-01-": { 10: [100, 0, 0, 0, 0, 26_310_000, 0] } });
  // A rotation has a file only for the periods before its last.
  await you.page.route("**/words/en.js", async (route) => {
    const response = await route.fetch();
    const body = (await response.text()).replaceAll(/"from":"[^"]*"/g, '"from":"2027-01-01"');
    await route.fulfill({ response, body });
  });
  await you.page.route("**/rotation.json", (route) => route.abort());
  await you.visit("progress/");
  await expect(you.part("times")).toContainText("Your times are safe");
  await expect(gameRow(you, "Sudoku")).toHaveText(["Sudoku", "1", "0", "1"]);
});

test("what earlier releases stored shows whole, until it is forgotten", async ({ you }) => {
  const sample = (release) => readFileSync(new URL(`stored/${release}.json`, import.meta.url));
  await you.visit("progress/");
  await importRecord(you, sample("41ec14b"));
  await expect(levels(you)).toHaveText(["Easy Solved 4 Best 1:00 Median 1:30"]);
  await expect(gameRow(you, "Calcudoku")).toHaveText(["Calcudoku", "4", "2", "2"]);
  await expect(you.part("held")).toHaveText("This browser holds 4 solved puzzles and 1 unfinished game.");

  you.page.once("dialog", (dialog) => dialog.accept());
  await you.button("Forget my record").click();
  await expect(you.part("welcome")).toBeVisible();
  await importRecord(you, sample("48716d2"));
  await expect(levels(you)).toHaveText(["Easy Solved 1 Best – Median –"]);
  await expect(you.part("held")).toHaveText("This browser holds 1 solved puzzle and 1 unfinished game.");
});

test("a shared link asks before it merges, and no request carries the record", async ({ player }) => {
  const [you, phone] = [await player({ script: shareSheet }), await player()];
  const requests = [];
  for (const { page } of [you, phone]) page.context().on("request", (request) => requests.push(request));
  await withMonth(you);
  await you.button("Send my record").click();
  const link = await shared(you);

  // An owner's analytics run after the page's head, and may report its address.
  await phone.page.addInitScript(() =>
    new MutationObserver(() => document.body && (window.reported ??= location.href)).observe(document, {
      childList: true,
      subtree: true,
    }),
  );
  await phone.page.goto(link);
  await expect(phone.part("offer")).toContainText("Sudoku: 31 solved puzzles");
  await expect(phone.part("offer")).toBeFocused();
  expect(await phone.page.evaluate(() => window.reported)).toBe(`${phone.url}progress/`);
  await phone.page.reload();
  await phone.button("Do not add it").click();
  await expect(phone.part("offer")).toBeHidden();
  expect(await phone.stored()).toEqual({});

  // The page is open already, so only the fragment changes.
  await phone.page.goto(link);
  await phone.button("Add to my record").dblclick();
  await expect(phone.part("offer")).toContainText("New or better results: 31.");
  await expect(gameRow(phone, "Sudoku")).toHaveText(["Sudoku", "31", "31", "31"]);
  await expect(phone.page).toHaveURL(`${phone.url}progress/`);
  await phone.page.reload();
  await expect(levels(phone)).toHaveCount(1);
  await expect(phone.part("offer")).toBeHidden();

  expect(requests.length).toBeGreaterThan(20);
  for (const request of requests) {
    const { origin, pathname, search } = new URL(request.url());
    expect([request.method(), origin, search]).toEqual(["GET", new URL(you.url).origin, ""]);
    expect(existsSync(join(dist(), pathname.replace("/games/daily/", ""))), pathname).toBe(true);
    expect(JSON.stringify(request.headers())).not.toMatch(/record=/);
  }
});

test("a copied link can be pasted into the page, offline too", async ({ player, offlinePlayer }) => {
  const link = await copiedLink(await withMonth(await player(CLIPBOARD)));
  const app = await offlinePlayer(CLIPBOARD);
  await app.visit("progress/");
  await app.page.evaluate((text) => navigator.clipboard.writeText(text), link);
  await expect(app.button("Open")).toBeEnabled();
  await app.page.getByLabel("Paste a link").press("Control+v");
  await app.button("Add to my record").click();
  await expect(app.part("offer")).toContainText("New or better results: 31.");
  await expect(levels(app)).toHaveText(["Tough Solved 31 Best 3:20 Median 5:50"]);
});

test("a link that is cut short, damaged or huge inside is refused, and changes nothing", async ({
  player,
}) => {
  const you = await withMonth(await player(CLIPBOARD));
  const [link, before] = [await copiedLink(you), await you.stored()];
  const base64 = deflateSync(Buffer.alloc(50 << 20, " ")).toString("base64");
  const huge = base64.replace(/[Z+/=]/g, (symbol) => ({ Z: "ZA", "+": "ZB", "/": "ZC", "=": "" })[symbol]);
  for (const [text, reason] of [
    [link.slice(0, -9), "cut short"],
    [`${link.slice(0, -40)}00000${link.slice(-35)}`, "damaged"],
    [`${you.url}progress/#record=1-${huge.length}-${huge}`, "more than any record"],
  ]) {
    await you.visit(text.slice(you.url.length));
    await expect(you.part("offer")).toContainText(reason);
    await expect(you.page).toHaveURL(`${you.url}progress/`);
    await you.page.getByLabel("Paste a link").fill(text);
    await you.button("Open").click();
    await expect(you.part("refused")).toContainText(reason);
  }
  expect(await you.stored()).toEqual(before);
});

test("a browser that cannot share, copy or compress still gives a way", async ({ player }) => {
  const you = await withMonth(await player({ script: shareSheet }));
  await you.page.evaluate(() => (window.refusal = "AbortError"));
  await you.button("Send my record").click();
  await expect(you.part("reminder")).toBeVisible();
  await you.page.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject(new Error("refused"));
  });
  await you.button("Copy as a link").click();
  const field = you.page.getByLabel("Copy this link");
  await expect(field).toHaveValue(/progress\/#record=1-/);
  const link = await field.inputValue();
  await you.page.evaluate(() => (window.refusal = "NotAllowedError"));
  await Promise.all([you.page.waitForEvent("download"), you.button("Send my record").click()]);
  await expect(you.part("sent")).toContainText("saved as a file");

  await you.page.addInitScript(() => delete window.CompressionStream);
  await you.visit(link.slice(you.url.length));
  await expect(you.part("offer")).toContainText("too old");
  await you.button("Send my record").click();
  expect(await shared(you)).toMatchObject({ type: "text/plain" });
  await expect(you.button("Copy as a link")).toBeHidden();
});

test("five years of every level make a short page, and go as a file that Import takes @slow", async ({
  player,
  server,
}) => {
  const everyLevel = jsonLines(["bank", "schedule", "--from", DATE, "--days", "1"]);
  const localStorage = fiveYearsOfRecords(server.url, everyLevel);
  const storageState = { cookies: [], origins: [{ origin: new URL(server.url).origin, localStorage }] };
  const you = await player({ ...PHONE, time: null, storageState, script: shareSheet });
  await you.visit("progress/");
  await expect(levels(you)).toHaveCount(everyLevel.length);
  await expect(you.page.locator(".chart:visible")).toContainText("The month’s median");
  const screens = (await you.part("times").boundingBox()).height / PHONE.viewport.height;
  expect(everyLevel.length / screens, "levels to a screen").toBeGreaterThan(7);
  expect(await layoutFaults(you.page)).toEqual([]);

  await you.button("Send my record").click();
  const { name, type, text } = await shared(you);
  expect([name.slice(-4), type]).toEqual([".txt", "text/plain"]);
  const phone = await player({ time: null });
  await phone.visit("progress/");
  await expect(phone.part("file")).toHaveAttribute("accept", /\.txt.*text\/plain/);
  await importRecord(phone, Buffer.from(text));
  await expect(phone.part("held")).toHaveText(await you.part("held").textContent(), { timeout: 60_000 });
});

test("the home page reminds a player to keep a copy, until they do or say Not now", async ({ you }) => {
  await withMonth(you, "");
  await expect(you.part("reminder")).toContainText("31 of your results are only in this browser");
  await you.button("Not now").click();
  await expect(you.part("reminder")).toBeHidden();
  await you.visit("progress/");
  await expect(levels(you)).toHaveCount(1);
  await expect(you.part("reminder")).toBeHidden();

  await you.page.clock.setSystemTime(Date.parse(NOON) + 91 * DAY);
  await you.visit("");
  await you.link("Keep a copy").click();
  await expect(you.button("Copy as a link")).toBeInViewport();
  await expect(you.part("reminder")).toBeVisible();
  await you.button("Export my record").click();
  await expect(you.part("reminder")).toBeHidden();
});

for (const [look, options, build, folder = ""] of [
  ["a laptop", { colorScheme: "light" }],
  ["a phone in the dark", { colorScheme: "dark", ...PHONE }],
  ["a phone in German @slow", PHONE, germanSite],
  ["a phone in French @slow", PHONE, germanSite, "fr/"],
  ["a phone in long words, from right to left @slow", PHONE, pseudoSite, "he/"],
]) {
  test(`it is sound when empty and when full, on ${look}`, async ({ player, serve }) => {
    const site = build ? await serve({ "/": build() }) : {};
    const you = await player({ ...options, ...CLIPBOARD, url: site.url, script: shareSheet });
    const path = `${folder}progress/`;
    async function assertSound(what) {
      await expect.poll(() => layoutFaults(you.page), what).toEqual([]);
      await assertAccessible(you, what);
    }
    await you.visit(path);
    await expect(you.part("welcome")).toBeVisible();
    await assertSound("empty");

    await you.store(
      "calcudoku",
      dailies("easy", 9, () => [4000, 3]),
    );
    await withMonth(you, path);
    await expect(you.page.locator(".chart")).toBeVisible();
    expect(await layoutShift(you.page)).toBeLessThan(0.01);
    await you.page.locator(".level:not([open]):visible > summary").click();
    for (const summary of await you.page.locator(".level[open] details summary").all()) await summary.click();
    await assertSound("full");

    await you.part("send").click();
    await you.page.goto(await shared(you));
    await expect(you.part("offer").getByRole("heading")).toBeVisible();
    await assertSound("with a link's record");
  });
}
