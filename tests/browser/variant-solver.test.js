// A variant that someone brings: pasted on a solver page, in a puzzle block or in an embed. And Open in SudokuPad.

import { inFrame, read } from "./support/article.js";
import { assertAccessible } from "./support/axe.js";
import { expect, test } from "./support/fixtures.js";
import { layoutFaults } from "./support/layout.js";
import { PHONE, build, gridpress, scratchFolder } from "./support/product.js";
import { daily, own } from "./support/puzzles.js";
import { fillBank, oneLevelDist, sharedSite, writeFile } from "./support/sites.js";
import { CLIPBOARD } from "./support/tools.js";
import { HARD_VARIANT, MIXED_VARIANTS, SMALL_THERMO } from "./support/variants.js";

const WORDS = { title: "<b>Höhe</b> 高", author: "A & B", ruleset: "Digits <i>rise</i>.\nThat is all…" };
const TITLE = "<b>Höhe</b> 高, by A & B";
const SMALL_SUDOKU = "12.434.2.143432.";

const convert = (text, form) => gridpress(["convert", "-", "--to", form], text).toString().trim();
const boardOf = (text, fields) => JSON.stringify({ ...JSON.parse(convert(text, "json")), ...fields });
const verdict = (you) => you.part("verdict");
const guide = (you) => you.page.getByRole("region", { name: "Rules" });

async function paste(you, text) {
  await you.part("paste").fill(text);
  await you.part("examine").click();
}

async function linkToSudokuPad(you) {
  const link = you.link("Open in SudokuPad");
  await expect(link).toHaveAttribute("href", /^https:\/\/sudokupad\.app\/fpuzzles/);
  await expect(link).toHaveAttribute("target", "_blank");
  await expect(link).toHaveAttribute("rel", "noreferrer");
  return link.getAttribute("href");
}

/** It has only the variants, with Check turned off, and a page with a block. */
const settersSite = () =>
  sharedSite("variant-setter", () => {
    const root = scratchFolder();
    const off = ["sudoku", "calcudoku"].map((game) => `[${game}]\nenabled = false\n`).join("");
    const level = `{ id = "diagonal", grade = 1, size = 6, rules = ["diagonal"], dailies = 2 }`;
    writeFile(root, "site.toml", `turn_off = ["check"]\n${off}[variant]\nlevels = [${level}]\n`);
    writeFile(root, "content/a.md", `# A\n\n~~~puzzle\n${boardOf(SMALL_THERMO, WORDS)}\n~~~\n`);
    fillBank(root);
    return build(root);
  });

test("offline, a pasted link with several kinds of rule is finished by hints alone", async ({
  offlinePlayer,
}) => {
  const you = await offlinePlayer();
  await you.visit("variant/solver/");
  await expect(you.part("pad")).toHaveCount(0);
  await paste(you, convert(MIXED_VARIANTS[0], "sudokupad"));
  await expect(verdict(you)).toContainText("This variant has one solution. It is grade");
  await expect(you.page.getByRole("list", { name: "Rules" })).toContainText(
    "Digits rise along a thermometer",
  );
  expect(convert(await linkToSudokuPad(you), "text")).toBe(own(MIXED_VARIANTS[0]).puzzle);
  await you.link("Play it").click();
  await you.hint.waitFor();
  await you.cells.first().waitFor();
  await you.finishByHints();
  await you.hasDigits(own(MIXED_VARIANTS[0]).solution);
});

test("a setter's words stay text, and go with the game through a reload, Resume and a link", async ({
  player,
}) => {
  const you = await player({ ...PHONE, ...CLIPBOARD });
  await you.open("sudoku/solver/");
  await paste(you, boardOf(SMALL_THERMO, { ...WORDS, author: "W".repeat(200) }));
  await expect(you.page.locator(".pasted")).toContainText(WORDS.ruleset);
  await expect(verdict(you)).toContainText("It is grade");
  expect(await layoutFaults(you.page)).toEqual([]);
  await assertAccessible(you, "a pasted variant");

  await paste(you, boardOf(SMALL_THERMO, WORDS));
  await you.link("Play it").click();
  await expect(you.part("name")).toHaveText(TITLE);
  await you.enter(0, 1);
  await you.reload();
  await expect(guide(you)).toContainText(WORDS.ruleset);
  await you.visit("");
  await you.page.getByRole("link", { name: /Höhe/ }).click();
  await expect(guide(you)).toContainText(WORDS.ruleset);

  await you.choose("Link with progress");
  await you.says("Copied");
  const friend = await player(CLIPBOARD);
  await friend.page.goto(await you.clipboard());
  await expect(guide(friend)).toContainText(TITLE);
  await expect(guide(friend)).toContainText(WORDS.ruleset);
  await friend.hasDigits(await you.digits());

  await expect(await friend.openDialog("menu")).not.toContainText("Edit the");
  await friend.closeDialog();
  await friend.fill(own(SMALL_THERMO).solution);
  await friend.button("Share").click();
  await friend.says("Copied");
  await you.page.goto((await friend.clipboard()).split("\n").at(-1));
  await you.says("to beat");
  await expect(guide(you)).toContainText(WORDS.ruleset);
});

test("a board whose solutions are in doubt says so, and a refusal names its cause", async ({ you }) => {
  await you.visit("variant/solver/");
  const doubt = "text may have a rule that was not read.";
  for (const [text, words] of [
    [
      boardOf(SMALL_THERMO, { thermometer: [], antiking: false, odd: [{ cell: "R1C1" }] }),
      ["more than one", doubt],
    ],
    [boardOf(SMALL_THERMO, { antiking: true }), ["has no solution", doubt]],
    [
      boardOf(SMALL_THERMO, { solution: [..."4321214334121234"].map(Number) }),
      ["a different solution", doubt],
    ],
    [boardOf(SMALL_THERMO, { fogofwar: ["R1C1"] }), ["“fogofwar”, which is not known"]],
    [SMALL_SUDOKU, ["This Sudoku has one solution"]],
  ]) {
    await paste(you, text);
    for (const each of words) await expect(verdict(you)).toContainText(each);
  }
});

test("the solution does not wait for a grade that never comes", async ({ you }) => {
  const body = "onmessage = () => postMessage({ isLoaded: true });";
  await you.page.route("**/workers/upper.js", (route) =>
    route.fulfill({ contentType: "text/javascript", body }),
  );
  await you.visit("variant/solver/");
  await paste(you, HARD_VARIANT);
  await you.button("Show the solution").click();
  await you.hasDigits(own(HARD_VARIANT).solution);
  await you.button("Stop").click();
  await expect(you.link("Play it")).toBeVisible();
});

test("a site without the game says so", async ({ serve, player }) => {
  const you = await player({ url: (await serve({ "/": oneLevelDist() })).url });
  await you.open("your-puzzle/");
  await paste(you, SMALL_THERMO);
  await expect(verdict(you)).toHaveText("This site does not have that game.");
});

test("the menu's link to SudokuPad holds the puzzle, and is made only when the menu opens", async ({
  you,
  server,
}) => {
  await you.open(daily("calcudoku", "easy").path);
  await expect(await you.openDialog("menu")).not.toContainText("SudokuPad");
  for (const { path, puzzle } of [
    daily("sudoku", "gentle"),
    daily("killer", "easy"),
    daily("variant", "arrow"),
  ]) {
    server.requests.length = 0;
    await you.open(path);
    expect(server.requests.join()).not.toContain("reader.wasm");
    await you.openDialog("menu");
    expect(convert(await linkToSudokuPad(you), "text")).toBe(puzzle);
  }
  expect(JSON.parse(convert(await linkToSudokuPad(you), "json")).ruleset).toContain("along an arrow add up");
});

test("if the link cannot be made, the menu says so, and the next one tries again", async ({ you }) => {
  await you.open(daily("sudoku", "gentle").path);
  await you.page.route("**/reader.wasm", (route) => route.abort());
  await expect(await you.openDialog("menu")).toContainText("The SudokuPad link did not load");
  await you.closeDialog();
  await you.page.unroute("**/reader.wasm");
  await you.openDialog("menu");
  await linkToSudokuPad(you);
});

test("a block shows its rules in its frame and on paper, and help that is off stays off", async ({
  serve,
  player,
}) => {
  const reader = await player({ ...PHONE, url: (await serve({ "/": settersSite() })).url });
  await reader.visit("a/");
  const you = await inFrame(reader);
  await expect(reader.page.getByText("That is all…")).toBeVisible();
  await expect(guide(you).getByRole("listitem")).not.toHaveCount(0);
  await expect(you.button("All rules")).toBeHidden();
  await expect(await you.openDialog("menu")).not.toContainText("SudokuPad");

  await reader.page.evaluate(() => (window.print = () => undefined));
  await reader.button("Print").click();
  await expect(reader.page.locator(".puzzle-sheet")).toContainText(/Höhe.*thermometer.*That is all/s);
  await reader.link("Play on its own page").click();
  await expect(guide(reader)).toContainText(WORDS.ruleset);

  await reader.visit("your-puzzle/");
  await paste(reader, SMALL_THERMO);
  await expect(reader.link("Play it")).toBeVisible();
  await expect(verdict(reader)).not.toContainText("SudokuPad");
});

test("an embed plays a level, or a link under its setter's words", async ({ serve, player, server }) => {
  const link = convert(boardOf(SMALL_THERMO, WORDS), "f-puzzles");
  const tags = [`game="variant" level="kropki"`, `puzzle="${link}"`];
  const body = tags.map((attributes) => `<gridpress-puzzle ${attributes}></gridpress-puzzle>`).join("");
  const reader = await read({ serve, player }, server, body);
  await expect(guide(await inFrame(reader, 0))).toContainText("dot");
  const you = await inFrame(reader, 1);
  await expect(guide(you)).toContainText(WORDS.ruleset);
  await you.enter(0, 1);
  await you.part("full-site").focus();
  await expect(you.part("full-site")).toHaveAttribute("href", /&ruleset=.*&game=/);
});
