// Puzzle blocks in the site's own pages, and a collection of them.

import { inFrame } from "./support/article.js";
import { assertAccessible } from "./support/axe.js";
import { expect, test as base } from "./support/fixtures.js";
import { Player } from "./support/player.js";
import { PHONE } from "./support/product.js";
import { own } from "./support/puzzles.js";
import { oneLevelSite, sharedSite } from "./support/sites.js";

const GATE = "4:a__a_a4_3a_aa,m4m4s1a5s1a7s2";
const OTHER = "4:aa_4ba_3aa__a_,d2m12a4s2m6a3d3d2";
const NAME = "Brama <b>&</b>, by Żaneta";

const block = (...lines) => `\`\`\`puzzle\n${lines.join("\n")}\n\`\`\`\n`;
const files = {
  "content/set/2020-01-01-gate.md": `---\nurl: /gate.html\naliases: [/old/gate/]\n---\n${block("title: Brama <b>&</b>", "author: Żaneta", GATE)}`,
  "content/set/2020-01-02-two.md": block(OTHER) + block("game: calcudoku", "level: easy"),
};
const test = base.extend({
  server: async ({ serve }, use) =>
    use(await serve({ "/games/daily/": sharedSite("posts", () => oneLevelSite({ files })) })),
});
const marks = (you) => you.page.locator(".post-grids em:visible");

test("a setter's puzzle is begun in its post, goes on under its name, and is ticked in the collection", async ({
  player,
}) => {
  const reader = await player(PHONE);
  const { solution } = own(GATE);
  await reader.visit("old/gate/");
  await expect(reader.page).toHaveURL(`${reader.url}gate.html`);
  const framed = await inFrame(reader);
  await expect(reader.page.getByRole("img", { name: "Calcudoku grid" })).toBeHidden();
  await framed.enter(0, solution[0]);
  await expect(framed.status).not.toContainText("grade");
  await expect(framed.part("full-site")).toBeHidden();
  await assertAccessible(reader, "a post");

  const list = new Player(await reader.page.context().newPage(), reader.url);
  await list.visit("set/");
  await expect(marks(list)).toHaveText(["Begun"]);
  await assertAccessible(list, "a collection");

  await reader.page.bringToFront();
  await reader.link("Play on its own page").click();
  await reader.hasDigits(solution[0].padEnd(16, "."));
  await reader.reload();
  await expect(reader.part("name")).toHaveText(NAME);
  await expect(reader.status).not.toContainText("grade");
  await reader.visit("");
  await reader.part("resume").getByRole("link", { name: NAME }).click();
  await expect(reader.part("name")).toHaveText(NAME);
  await reader.fill(solution);
  await reader.says("Solved");
  await expect(marks(list)).toHaveText(["Solved"]);
});

test("the next puzzle after a block's opens on the game's page, and not under the setter's title", async ({
  you,
}) => {
  await you.visit("gate.html");
  const framed = await inFrame(you);
  await framed.fill(own(GATE).solution);
  await framed.part("finish").getByRole("link").click();
  await expect(you.page).toHaveURL(/\/calcudoku\/#level=easy/);
});

test("of two blocks in view, each has its own game, and only the one in hand counts time", async ({
  player,
}) => {
  const reader = await player({ viewport: { width: 1280, height: 1400 } });
  await reader.visit("set/2020-01-02-two/");
  const [first, second] = [await inFrame(reader, 0), await inFrame(reader, 1)];
  await expect(second.part("level")).toHaveText(/easy/i);
  const before = await second.digits();
  await first.enter((await first.emptyCells())[0], "1");
  await reader.page.clock.runFor(10_000);
  await expect.poll(first.seconds).toBeGreaterThanOrEqual(9);
  expect(await second.seconds()).toBeLessThan(3);
  await second.hasDigits(before);

  await second.cells.first().click();
  await expect.poll(second.seconds).toBeGreaterThan(0);
  const stopped = await first.seconds();
  await reader.page.clock.runFor(10_000);
  await expect.poll(second.seconds).toBeGreaterThanOrEqual(9);
  expect(await first.seconds()).toBeLessThanOrEqual(stopped + 1);
});

test("the picture is there without scripts, while the game is slow, and on paper", async ({ player }) => {
  const picture = (you) => you.page.getByRole("img", { name: "Calcudoku grid" });
  const plain = await player({ javaScriptEnabled: false, time: null });
  await plain.visit("gate.html");
  await expect(picture(plain)).toBeVisible();
  await expect(plain.button("Print")).toBeHidden();

  const you = await player({ script: () => (window.print = () => undefined) });
  const release = await you.holdBack("**/embed.html*");
  await you.page.goto(`${you.url}gate.html`, { waitUntil: "domcontentloaded" });
  await expect(you.page.locator("iframe")).toHaveCSS("opacity", "0");
  await expect(picture(you)).toBeVisible();
  release();
  await expect(picture(you)).toBeHidden();

  await you.button("Print").dblclick();
  await you.page.emulateMedia({ media: "print" });
  await expect(you.page.getByRole("heading")).toHaveText([NAME]);
  await expect(picture(you)).toHaveCount(1);
  await you.page.evaluate(() => dispatchEvent(new Event("afterprint")));
  await expect(you.page.getByRole("heading")).toHaveText(["Brama <b>&</b>"]);
  await expect(picture(you)).toBeVisible();
  await expect(you.page.locator("iframe")).toBeHidden();
});

test("a post that was never opened is played offline, in the player's theme", async ({ player, server }) => {
  const reader = await player({ serviceWorkers: "allow" });
  await reader.install();
  await reader.store("calcudoku", { settings: { theme: "dark" } });
  await server.stop();
  await reader.visit("gate.html");
  const you = await inFrame(reader);
  await expect(you.page.locator("html")).toHaveAttribute("data-theme", "dark");
  await you.cells.first().focus();
  await you.hintUntil(/^r\dc\d is/);
});
