// Small screens, paper, and downloads that do not arrive.

import { expect, test } from "./support/fixtures.js";
import { PHONE } from "./support/product.js";
import { daily, numbered, stepsOf } from "./support/puzzles.js";
import { showTools } from "./support/tools.js";

const SMALL = { ...PHONE, viewport: { width: 375, height: 553 } };
const SIDEWAYS = { ...PHONE, viewport: { width: 667, height: 331 } };
const [gentle, easy] = [daily("sudoku", "gentle"), daily("calcudoku", "easy")];

async function expectInView(you, selector) {
  for (const each of await you.page.locator(selector).all())
    await expect(each).toBeInViewport({ ratio: 0.99 });
}

for (const path of ["sudoku/", "calcudoku/#level=expert", "killer/"]) {
  test(`at 375×553 the board, the tools and the whole date are in view: ${path}`, async ({ player }) => {
    const you = await (await player({ ...SMALL, time: "2027-12-28T12:00:00Z" })).open(path);
    await expectInView(you, ".bar, [role=grid], .keypad, .actions");
    await expect(you.part("name")).toContainText("Dec 28");
    await expectInView(you, "[data-part=name]");
  });
}

test("a long reason starts with its conclusion, fades where it goes on, and has its working", async ({
  player,
}) => {
  const you = await (await player(SMALL)).open(numbered("calcudoku", "expert", 27).path);
  await you.hintUntil(/^Remove .* Step \d+ of \d+: Parity\./);
  const boxes = () => Promise.all([you.part("board"), you.hint].map((each) => each.boundingBox()));
  const before = await boxes();
  await expectInView(you, "[role=grid], .conclusion");
  await expect(you.part("reason")).toHaveAttribute("data-goes-on", "true");
  await you.part("reason").evaluate((reason) => reason.scrollTo(0, reason.scrollHeight));
  await expect(you.part("reason")).toHaveAttribute("data-goes-on", "false");
  await you.button("More").tap();
  await expect(you.part("working").getByRole("listitem").first()).toBeInViewport();
  expect(await boxes()).toEqual(before);
});

test("picking a cell folds the sheet and keeps its picture, More opens it, and Close puts both away", async ({
  player,
}) => {
  const you = await (await player(SMALL)).open(gentle.path);
  const [keys, picture] = [you.page.locator(".keypad"), you.page.locator("[role=gridcell].pattern")];
  await you.hintUntil(/^Put \d in r/);
  await expect(keys).toBeHidden();
  await picture.tap();
  await expect(keys).toBeVisible();
  await expect(picture).toHaveCount(1);
  await you.button("More").tap();
  await expect(keys).toBeHidden();
  await you.button("Close").tap();
  await expect(keys).toBeVisible();
  await expect(picture).toHaveCount(0);
});

test("a message too long for its place opens out", async ({ player }) => {
  const you = await (await player(SMALL)).open(gentle.path);
  await expect(you.button("More")).toBeHidden();
  for (const cell of (await you.emptyCells()).slice(0, 25))
    await you.enter(cell, (gentle.solution[cell] % 9) + 1);
  await you.button("Check").tap();
  await you.button("More").tap();
  await expect(you.status).toBeInViewport({ ratio: 0.99 });
  await you.button("Close").tap();
  await you.says("Wrong:");
  await expect(you.page.locator(".keypad")).toBeVisible();
});

test("the paste box's verdict comes into view", async ({ player }) => {
  const you = await (await player(SMALL)).open("your-puzzle/");
  await you.page.getByLabel("Paste a puzzle").fill(gentle.puzzle);
  await you.part("examine").evaluate((button) => button.scrollIntoView({ block: "end" }));
  await you.part("examine").tap();
  await expect(you.link("Play it")).toBeInViewport({ ratio: 0.99 });
});

for (const [name, device] of Object.entries({ upright: SMALL, sideways: SIDEWAYS })) {
  test(`a drill's board and pad are in view together, ${name}`, async ({ player }) => {
    const you = await player(device);
    await you.visit("sudoku/techniques/x-wing/");
    await you.button("Start the drills").tap();
    await you.says("Drill 1 of 5");
    await expectInView(you, "[role=grid], .pad, [data-command=next]");
  });
}

test("the grid prints on one sheet held either way, and can be printed blank", async ({ player }) => {
  const you = await player({ script: () => (window.print = () => undefined) });
  await you.resume(gentle, { leaving: 5 });
  for (const landscape of [false, true]) {
    const pdf = await you.page.pdf({ landscape, format: "A5", margin: { top: "1cm", bottom: "1cm" } });
    expect(pdf.toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
  }
  await you.choose("Print blank");
  await you.page.emulateMedia({ media: "print" });
  const printed = you.page.locator(".board b:not(:empty):visible");
  await expect(printed).toHaveCount(gentle.puzzle.replaceAll(".", "").length);
  await you.page.evaluate(() => dispatchEvent(new Event("afterprint")));
  await expect(printed).toHaveCount(76);
});

test("a blank print has nothing of a chain's, or of the player's", async ({ player }) => {
  const you = await player({ script: () => (window.print = () => undefined) });
  const printBlank = async () => {
    await you.choose("Print blank");
    await you.page.emulateMedia({ media: "print" });
    const picture = await you.part("board").screenshot();
    await you.page.emulateMedia({ media: "screen" });
    await you.page.evaluate(() => dispatchEvent(new Event("afterprint")));
    return picture;
  };
  // As far as the standard ladder gets, so that a chain is among the first hints.
  const { puzzle } = daily("sudoku", "extreme");
  const givens = [...puzzle];
  for (const [row, column, digit] of stepsOf(puzzle).flatMap(({ place }) => place))
    givens[row * 9 + column - 10] = digit;
  await showTools(await you.open(`sudoku/#puzzle=${givens.join("").replaceAll(".", "0")}`));
  const untouched = await printBlank();
  const expectUntouched = async (state) => expect((await printBlank()).equals(untouched), state).toBe(true);

  while (!(await you.page.locator(".board .strong").getAttribute("d"))) {
    const before = await you.status.textContent();
    await you.press("h");
    await expect(you.status).not.toHaveText(before);
  }
  await expectUntouched("a chain");

  const [empty, given] = [givens.indexOf("."), givens.findIndex((digit) => digit !== ".")];
  await you.enter(empty, givens[given]);
  await you.button("Colour").click();
  await you.enter(given, 1);
  await you.enter(empty, 2);
  await expect(you.page.locator(".board .swatch")).toHaveCount(2);
  await expectUntouched("a wrong digit, and colours on it and on its twin");
});

test("the board has its size in a browser that lacks the svh unit, as Chrome 105 does", async ({
  player,
}) => {
  const you = await player(PHONE);
  await you.page.route("**/*.css", async (route) => {
    const styles = await (await route.fetch()).text();
    await route.fulfill({ contentType: "text/css", body: styles.replaceAll("svh", "unknown") });
  });
  for (const path of ["sudoku/", "sudoku/techniques/x-wing/#drills_"]) {
    await you.visit(path);
    await expect.poll(async () => (await you.part("board").boundingBox())?.width, path).toBeGreaterThan(300);
  }
});

for (const [fault, spoil] of Object.entries({ fails: (route) => route.abort(), hangs: () => undefined })) {
  /** Spoils a download while `work` asks for it, and mends it once the page has said so. */
  async function expectReport(you, files, work) {
    const asked = you.page.waitForRequest(files);
    await you.page.route(files, spoil);
    await work();
    await asked;
    if (fault === "hangs") await you.page.clock.runFor(11_000);
    await expect(you.page.getByText(/did not load\. (Check|You)|did not load, so/)).toBeVisible();
    await you.page.unrouteAll({ behavior: "ignoreErrors" });
  }

  test(`a first puzzle whose download ${fault} says so, and can be tried again`, async ({ you }) => {
    await expectReport(you, "**/daily-*.json", () => you.visit("sudoku/"));
    await you.button("Try again").click();
    await you.hasDigits(gentle.puzzle);
  });

  test(`a level whose download ${fault} leaves the game and its address, and can be tried again`, async ({
    you,
  }) => {
    await you.open(gentle.path);
    await expectReport(you, "**/tough/*.json", () => you.pick("Tough"));
    await expect(you.page).toHaveURL(you.url + gentle.path);
    await you.button("Try again").click();
    await you.hasDigits(daily("sudoku", "tough").puzzle);
  });

  test(`a solver whose download ${fault} says so, and can be tried again`, async ({ you }) => {
    await expectReport(you, "**/calcudoku.wasm", () => you.open(easy.path));
    await you.button("Try again").click();
    await expect(you.status).not.toContainText("did not load");
    await you.hint.click();
    await you.says("Press Hint again");
  });

  test(`a walkthrough whose script ${fault} says so, and can be tried again`, async ({ you }) => {
    await you.open(easy.path);
    await expectReport(you, "**/walkthrough.js", () => you.choose("Walkthrough"));
    await Promise.all([you.page.waitForEvent("load"), you.button("Try again").click()]);
    await you.cells.first().waitFor();
    await you.choose("Walkthrough");
    await you.says("counts as help");
  });

  test(`a walkthrough whose solver ${fault} says so, and can be tried again`, async ({ you }) => {
    await you.open(easy.path);
    await expectReport(you, "**/working.wasm", () => you.choose("Walkthrough"));
    await you.button("Try again").click();
    await you.says("counts as help");
  });

  for (const file of ["working.wasm", "drills.js"]) {
    test(`drills whose ${file} ${fault} say so, and can be tried again`, async ({ you }) => {
      await you.visit("sudoku/techniques/x-wing/");
      await expectReport(you, `**/${file}`, () => you.button("Start the drills").click());
      await you.button("Try again").click();
      await you.says("Drill 1 of 5");
    });
  }
}

for (const [path, script, name] of [
  ["sudoku/techniques/x-wing/", "lesson/page.js", "start"],
  ["your-puzzle/", "own/page.js", "examine"],
  ["sudoku/", "game/panels.js", "export"],
]) {
  test(`on ${path} a button is dimmed until ${script} can answer it`, async ({ you }) => {
    const release = await you.holdBack(`**/js/${script}`);
    await you.page.goto(you.url + path, { waitUntil: "commit" });
    await you.part(name).scrollIntoViewIfNeeded();
    await expect(you.part(name)).toBeDisabled();
    release();
    await expect(you.part(name)).toBeEnabled();
  });
}

test("the advice on the home screen says to export first", async ({ you }) => {
  await you.visit("stored/");
  await expect(you.page.locator("p", { hasText: "Adding the site to your home screen" })).toContainText(
    /starts empty.*export/is,
  );
});
