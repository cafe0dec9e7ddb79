import { readdirSync } from "node:fs";
import { assertAccessible } from "./support/axe.js";
import { groupedByStyles, showBody } from "./support/bodies.js";
import { expect, test } from "./support/fixtures.js";
import { LAPTOP, PHONE, dist, gridpress, layoutShift } from "./support/product.js";
import { daily, own, saveOf } from "./support/puzzles.js";

const NINE = gridpress(["generate", "calcudoku", "--size", "9", "--grade", "3", "--count", "1"]).trim();

/** A page of each template, and of each part that pages include. Games are checked in play. */
const SAMPLES = [
  "",
  "your-puzzle/",
  "sudoku/method/",
  "sudoku/techniques/",
  "calcudoku/techniques/parity/",
  "sudoku/techniques/forcing-net/",
  "404.html",
];
const LOOKS = { light: { colorScheme: "light", ...LAPTOP }, dark: { colorScheme: "dark", ...PHONE } };

const fitsSideways = (you, message) =>
  expect
    .poll(() => you.page.locator("html").evaluate((html) => html.scrollWidth - html.clientWidth), message)
    .toBeLessThanOrEqual(0);

/** Puts the same digit into two empty cells of one row. */
async function makeConflict(you) {
  const [empty, size] = [await you.emptyCells(), Math.sqrt(await you.cells.count())];
  const rowOf = (cell) => Math.floor(cell / size);
  const first = empty.findIndex((cell, index) => rowOf(cell) === rowOf(empty[index + 1]));
  for (const cell of empty.slice(first, first + 2)) await you.enter(cell, 1);
  await expect(you.page.locator(".conflict").first()).toBeVisible();
}

for (const [look, options] of Object.entries(LOOKS)) {
  test(
    `axe finds nothing in any template: ${look}`,
    { tag: look === "dark" ? "@slow" : [] },
    async ({ player }) => {
      const you = await player({ ...options, time: null });
      for (const path of SAMPLES) {
        expect((await you.visit(path)).status(), path).toBe(200);
        await assertAccessible(you, path);
      }
    },
  );
}

test("no page scrolls sideways, on a phone or on a laptop @slow", async ({ player }) => {
  const you = await player({ ...PHONE, time: null });
  const pages = readdirSync(dist(), { recursive: true }).filter((path) => path.endsWith(".html"));
  // No script adds to a lesson until its drills are started.
  const lessons = pages.filter((path) => /techniques\/.+\//.test(path));
  const others = pages.filter((path) => !lessons.includes(path));
  expect(Math.min(lessons.length, others.length)).toBeGreaterThan(20);
  for (const [first, ...alike] of [...others.map((path) => [path]), ...groupedByStyles(dist(), lessons)]) {
    await you.page.goto(you.url + first);
    for (const { viewport } of [LAPTOP, PHONE]) {
      await you.page.setViewportSize(viewport);
      for (const path of [first, ...alike]) {
        if (alike.length) await showBody(you.page, dist(), path);
        await fitsSideways(you, `${path} at ${viewport.width} px`);
      }
    }
  }
});

for (const [game, level, look, tag] of [
  ["sudoku", "tough", "light", "@slow"],
  ["calcudoku", "hard", "dark", []],
  ["killer", "easy", "dark", []],
]) {
  test(`axe finds nothing in any state of play: ${game}, ${look}`, { tag }, async ({ player }) => {
    const [you, puzzle] = [await player({ ...LOOKS[look], reducedMotion: "reduce" }), daily(game, level)];
    await you.open(puzzle.path);
    await you.fillCandidates();
    await you.press("h", "h");
    await expect(you.page.locator(".pattern").first()).toBeVisible();
    await assertAccessible(you, "a hint");
    await makeConflict(you);
    await you.press("h");
    await you.says("some wrong digits");
    await you.page.locator(".below summary").click();
    await expect(you.page.locator("[data-panel=takes] li").first()).toBeVisible();
    await assertAccessible(you, "a conflict with its hint, and the panels");
    await you.command("pause");
    await expect(you.part("table")).toHaveAttribute("data-state", "paused");
    await assertAccessible(you, "paused");
    await you.choose("Walkthrough");
    await expect(you.part("table")).toHaveAttribute("data-state", "walkthrough");
    await assertAccessible(you, "the walkthrough");
    await (await you.resume(puzzle)).finishByHints();
    await expect(you.button("Share")).toBeVisible();
    await assertAccessible(you, "solved");
  });
}

const boxes = (you, selector) =>
  you.page.locator(selector).evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));

for (const path of ["sudoku/", "calcudoku/#level=expert", "killer/"]) {
  test(`at 360×640 the game fits with no scrolling, and a message moves nothing: ${path}`, async ({
    player,
  }) => {
    const you = await (await player(PHONE)).open(path);
    const FURNITURE = ".bar button, [role=timer], [role=grid], .desk, .pad button, .actions button";
    const isOffScreen = ({ top, left, bottom, right }) => top < 0 || left < 0 || bottom > 640 || right > 360;
    await expect.poll(async () => (await boxes(you, FURNITURE)).filter(isOffScreen)).toEqual([]);
    await expect.poll(async () => (await boxes(you, "[role=grid]"))[0].width).toBeGreaterThanOrEqual(330);
    const before = await boxes(you, FURNITURE);
    await you.hint.tap();
    await you.says("Press Hint again");
    expect(await boxes(you, FURNITURE)).toEqual(before);
    const AROUND_SHEET = ".bar button, [role=grid], .desk, [data-part=hint]";
    const around = await boxes(you, AROUND_SHEET);
    await you.hint.tap();
    await expect(you.page.locator(".pattern").first()).toBeVisible();
    expect(await boxes(you, AROUND_SHEET)).toEqual(around);
    await you.cells.first().tap();
    await expect.poll(() => boxes(you, FURNITURE)).toEqual(before);
  });

  test(`nothing shifts on load, and nothing is lost at 200% zoom or at 320 px: ${path} @slow`, async ({
    player,
  }) => {
    for (const device of [
      PHONE,
      LAPTOP,
      { viewport: { width: 640, height: 400 } },
      { viewport: { width: 320, height: 568 } },
    ]) {
      const you = await player({ ...device, time: null });
      // A slow network, so that the page is drawn once before it has its puzzle.
      const release = await you.holdBack("**/daily-*.json");
      await Promise.all([you.page.waitForRequest("**/daily-*.json"), you.visit(path)]);
      await you.page.waitForFunction(() => performance.getEntriesByName("first-contentful-paint").length);
      await expect(you.cells).toHaveCount(0);
      await you.says("Loading");
      release();
      await expect(you.part("name")).not.toBeEmpty();
      await expect(you.cells.first()).toBeVisible();
      await expect.poll(() => layoutShift(you.page), `${device.viewport.width} px`).toBe(0);
      await fitsSideways(you);
      await you.hint.click();
    }
  });
}

for (const [size, puzzle] of [
  [4, daily("calcudoku", "easy")],
  [7, daily("calcudoku", "expert")],
  [9, own(NINE)],
]) {
  test(`no clue touches a digit or a note, and cage walls stand out: ${size}×${size}`, async ({ player }) => {
    const you = await (await player(PHONE)).open(puzzle.path);
    const collisions = () =>
      you.page.locator(".clue").evaluateAll(
        (clues) =>
          clues.filter((clue) => {
            const [own, cell] = [clue, clue.parentElement].map((each) => each.getBoundingClientRect());
            const below = [...clue.parentElement.querySelectorAll("i:not(:empty), b")].map(
              (each) => each.getBoundingClientRect().top,
            );
            return own.right > cell.right || own.bottom > Math.min(...below) + 0.01;
          }).length,
      );
    await you.fillCandidates();
    await expect(you.cells.getByText(/\d/).and(you.page.locator("i")).first()).toBeVisible();
    await expect.poll(collisions).toBe(0);
    await you.resume(puzzle, {
      digits: saveOf(puzzle, { leaving: size ** 2 }).digits.map((given) => given || 4),
    });
    await expect.poll(you.emptyCells).toEqual([]);
    await expect.poll(collisions).toBe(0);
    for (const colorScheme of ["light", "dark"]) {
      await you.page.emulateMedia({ colorScheme });
      const ink = await you.page.evaluate(() => getComputedStyle(document.body).color);
      await expect(you.page.locator(".board path").first()).toHaveCSS("stroke", ink);
    }
  });
}

test("÷ is drawn with a clear gap between each dot and the bar, even on a 9×9 phone board", async ({
  player,
}) => {
  const you = await (await player(PHONE)).open(`calcudoku/#puzzle=${NINE}`);
  const picture = await you.page.locator("[data-sign=÷]").last().screenshot();
  const column = await you.page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
      canvas.drawImage(image, 0, 0);
      const { data } = canvas.getImageData(Math.floor(image.width / 2), 0, 1, image.height);
      return [...data]
        .filter((_, index) => index % 4 === 0)
        .map((red) => (red < 140 ? "#" : " "))
        .join("");
    },
    [...picture],
  );
  expect(column).toMatch(/^ *#+ {2,}#+ {2,}#+ *$/);
});

test("the Light theme stays light in a browser that forces pages dark", async ({ player }) => {
  const you = await player({ colorScheme: "dark" });
  await you.store("sudoku", { settings: { theme: "light" } });
  await you.open("calcudoku/#level=normal");
  const unforced = await you.part("board").screenshot();
  const browser = await you.page.context().newCDPSession(you.page);
  await browser.send("Emulation.setAutoDarkModeOverride", { enabled: true });
  expect((await you.part("board").screenshot()).equals(unforced)).toBe(true);
});

test("notes keep their places, and a conflict has a shape, in forced colours too", async ({ player }) => {
  const you = await (await player({ forcedColors: "active" })).open("sudoku/#level=tough");
  const cell = (await you.emptyCells()).at(-1);
  await you.enter(cell, "Shift+Digit6");
  const six = () => you.cells.nth(cell).getByText("6", { exact: true }).boundingBox();
  const alone = await six();
  await you.press("Shift+Digit1", "Shift+Digit5", "Shift+Digit9");
  await you.hasNotes({ [cell]: "1569" });
  await expect.poll(six).toEqual(alone);
  await makeConflict(you);
  const flag = () =>
    you.page
      .locator(".conflict")
      .first()
      .evaluate((each) => {
        const { clipPath, backgroundColor } = getComputedStyle(each, "::after");
        return { clipPath, isVisible: backgroundColor !== getComputedStyle(document.body).backgroundColor };
      });
  await expect.poll(flag).toEqual({ clipPath: expect.stringMatching(/^polygon/), isVisible: true });
  await expect(you.page.locator(".board .selected")).toHaveCSS("outline-style", "solid");
});

test("finishing is animated, except under reduced motion", async ({ player }) => {
  for (const [reducedMotion, name] of [
    ["no-preference", "glow"],
    ["reduce", "none"],
  ]) {
    const you = await (await player({ reducedMotion })).resume(daily("calcudoku", "easy"));
    await you.finishByHints();
    await expect(you.cells.first()).toHaveCSS("animation-name", name);
  }
});

test("a printed page has the puzzle and its name, and no controls", async ({ player }) => {
  const you = await (await player({ colorScheme: "dark" })).open("calcudoku/#level=hard&number=4");
  await you.page.emulateMedia({ media: "print" });
  await expect(you.page.getByRole("button")).toHaveCount(0);
  await expect(you.cells).toHaveCount(36);
  await expect(you.part("caption")).toBeVisible();
  await expect(you.part("caption")).toHaveText("Calcudoku · Hard · No. 4");
  expect((await you.page.pdf()).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
});
