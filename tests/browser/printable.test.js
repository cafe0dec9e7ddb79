// A game's printable page: its PDFs, and the sheet maker.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { assertAccessible } from "./support/axe.js";
import { test as base, expect } from "./support/fixtures.js";
import { layoutFaults } from "./support/layout.js";
import { PHONE, build, scratchFolder } from "./support/product.js";
import { fillBank, sharedSite, writeFile } from "./support/sites.js";

const BASE = "https://puzzles.example.org/games/daily/";
const SETTINGS = `base_url = "${BASE}"
[sudoku]
dailies = 2
levels = [{ id = "easy", name = "Easy", grade = 1 }, { id = "hard", name = "Hard", grade = 4 }]
[calcudoku]
dailies = 2
practice = 2
levels = [{ id = "easy", name = "Easy", grade = 1, size = 4, operations = "+-" }]
[killer]
enabled = true
dailies = 2
levels = [{ id = "easy", name = "Easy", grade = 1, max_cage = 4 }]
`;
const VARIANTS = `sudoku.enabled = false
calcudoku.enabled = false
[variant]
dailies = 2
levels = [{ id = "thermo", name = "Thermo", grade = 1, size = 6, rules = ["thermo"] }]
`;

const MARGINS = { top: "15mm", right: "15mm", bottom: "15mm", left: "15mm" };

const site = () =>
  sharedSite("printable", () => {
    const root = scratchFolder();
    writeFile(root, "site.toml", SETTINGS);
    fillBank(root);
    return build(root);
  });

const test = base.extend({ server: async ({ serve }, use) => use(await serve({ "/games/daily/": site() })) });

const run = (program, args, input) => execFileSync(program, args, { input, stdio: "pipe" });
const field = (you, name) => you.page.getByLabel(name, { exact: true });
const choose = (you, name, label) => you.page.getByRole("combobox", { name }).selectOption({ label });
const pages = (you) => you.page.getByRole("img", { name: /^Page/ });
const grids = (you) => you.page.locator(".paper svg").evaluateAll((all) => all.map((svg) => svg.innerHTML));
const numbersIn = (text) => (text.match(/\d+/g) ?? []).sort();

async function make(you, count) {
  await field(you, "How many puzzles").fill(`${count}`);
  await you.button("Make new puzzles").click();
  await expect(you.status).toHaveText(`${count} puzzles are ready to print.`);
}

for (const game of ["sudoku", "calcudoku", "killer"]) {
  test(`a QR code on a rendered page opens the ${game} beside it`, async ({ you }) => {
    await you.visit(`${game}/printable/`);
    const address = await you.link("Easy PDF").evaluate((link) => link.href);
    const pdf = await (await you.page.request.get(address)).body();
    const picture = join(scratchFolder(), "upper-half");
    const firstPage = ["-f", "1", "-l", "1", "-x", "0", "-y", "0"];
    run("pdftoppm", [...firstPage, "-r", "144", "-H", "820", "-gray", "-singlefile", "-", picture], pdf);
    const link =
      `${run("zbarimg", ["-q", "--raw", "-Sdisable", "-Sqrcode.enable", `${picture}.pgm`])}`.trim();
    expect(link.split("puzzle=")[0]).toBe(`${BASE}${game}/#level=easy&`);

    await you.open(link.slice(BASE.length));
    const beside = `${run("pdftotext", ["-f", "1", "-l", "1", "-x", "0", "-y", "0", "-W", "595", "-H", "420", "-raw", "-", "-"], pdf)}`;
    const shown = async () => numbersIn((await you.cells.allTextContents()).join(" "));
    // The grid's numbers come after its label.
    const printed = numbersIn(beside.slice(beside.search(/^1$/m) + 1));
    await expect.poll(shown).toEqual(printed);
  });
}

test("a sheet prints on whole pages of A4 and Letter, with its key apart, and outlasts a reload", async ({
  player,
}) => {
  const you = await player({ colorScheme: "dark" });
  await you.visit("sudoku/printable/");
  await choose(you, "Size", "4×4");
  await expect(you.page.getByRole("combobox", { name: "Level" }).getByRole("option")).toHaveText(["Easy"]);
  await field(you, "Title (optional)").fill("<b>Class 4B</b>");
  await make(you, 6);
  await expect(pages(you)).toHaveCount(3);
  const made = await grids(you);
  expect(new Set(made.slice(0, 6)).size).toBe(6);

  for (const format of ["A4", "Letter"]) {
    const texts = `${run("pdftotext", ["-", "-"], await you.page.pdf({ format, margin: MARGINS }))}`
      .split("\f")
      .slice(0, -1);
    expect(texts.map((text) => /Page \d of 3/.exec(text)?.[0])).toEqual(
      [1, 2, 3].map((page) => `Page ${page} of 3`),
    );
    expect(texts.map((text) => /^Name[^]*Class 4B<\/b>[^]*1 to 4/.test(text))).toEqual([true, true, false]);
    expect(texts[2]).toMatch(/^Solutions/);
    expect(texts.join()).not.toContain("Printable");
  }

  await field(you, "Answer key").uncheck();
  await choose(you, "Puzzles on a page", "6");
  await expect(pages(you)).toHaveCount(1);
  await you.page.reload();
  await expect(you.page.getByRole("combobox", { name: "Size" })).toHaveValue("4");
  await expect(field(you, "Title (optional)")).toHaveValue("<b>Class 4B</b>");
  await expect.poll(() => grids(you)).toEqual(made.slice(0, 6));
});

test("making can be stopped, and tried again after a failed download", async ({ you }) => {
  await you.page.route("**/sheets.json", (route) => route.abort());
  await you.visit("killer/printable/");
  await expect(you.status).toContainText("could not be loaded");
  await you.page.unrouteAll();
  const release = await you.holdBack("**/fresh.json");
  await you.button("Make new puzzles").dblclick();
  await expect(you.page.getByRole("progressbar")).toBeVisible();
  await you.button("Stop").click();
  await expect(you.status).toHaveText("Stopped.");
  await expect(you.button("Print")).toBeHidden();
  release();
  await choose(you, "Puzzles on a page", "6");
  await make(you, 5);
  await expect(you.part("crowded")).toBeVisible();
  await expect(pages(you)).toHaveCount(3);
});

test("a generator that only repeats itself gives no puzzle twice, and is given up", async ({ player }) => {
  const you = await player();
  const fresh = { puzzle: "1..4.4....4.4..1", solution: "1234341221434321", fingerprint: 7 };
  const body = `onmessage = () => postMessage(${JSON.stringify(fresh)});`;
  await you.page
    .context()
    .route("**/workers/fresh.js", (route) => route.fulfill({ body, contentType: "text/javascript" }));
  await you.visit("sudoku/printable/");
  await you.button("Make new puzzles").click();
  await expect(you.status).toHaveText(/scarce.* 1 puzzle is ready/);
});

test("the page is accessible and fits a phone, with a sheet on it", async ({ player }) => {
  const you = await player(PHONE);
  await you.visit("killer/printable/");
  await choose(you, "Game", "Calcudoku");
  await field(you, "Title (optional)").fill("W".repeat(100));
  await make(you, 2);
  await expect(pages(you).first()).toContainText("start with the larger digit");
  await assertAccessible(you, "the printable page");
  expect(await layoutFaults(you.page)).toEqual([]);
});

test("offline, a sheet can be made, and a PDF says that it needs the network", async ({ player, server }) => {
  const you = await player({ serviceWorkers: "allow" });
  await you.install();
  await server.stop();
  await you.visit("calcudoku/printable/");
  await make(you, 2);
  await you.link("Easy PDF").click();
  await expect(you.page.getByRole("heading", { level: 1 })).toHaveText(/not available offline/);
});

test("a sheet of variants has their markings and rules", async ({ player, serve }) => {
  const root = scratchFolder();
  writeFile(root, "site.toml", VARIANTS);
  fillBank(root);
  const you = await player({ url: (await serve({ "/": build(root) })).url });
  await you.visit("variant/printable/");
  await make(you, 2);
  await expect(pages(you).first()).toContainText("Digits rise along a thermometer");
  await expect(you.page.locator(".paper .marking.grey")).toHaveCount(4);
  await expect(you.page.locator(".paper .marking [stroke-width]").first()).toHaveCSS(
    "stroke",
    "rgb(186, 186, 186)",
  );
});
