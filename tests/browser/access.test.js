import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import axe from "axe-core";
import { NOON, setUp } from "./support/player.js";
import { LAPTOP, PHONE, gridpress, layoutShift } from "./support/product.js";

const { dist, player } = await setUp();
const PAGES = readdirSync(dist, { recursive: true })
  .filter((path) => path.endsWith(".html"))
  .map((path) => path.replace("index.html", ""));
const NINE = gridpress(["generate", "calcudoku", "--size", "9", "--grade", "3", "--count", "1"]).trim();

async function assertAccessible(you, what) {
  await you.page.evaluate(axe.source);
  const { violations } = await you.page.evaluate(() =>
    window.axe.run({ rules: { "target-size": { enabled: true } } }),
  );
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
    [],
    what,
  );
}

const overflows = (you) =>
  you.page.evaluate(() => document.documentElement.scrollWidth > document.documentElement.clientWidth);
const press = (you, command) => you.page.locator(`[data-command=${command}]`).first().click();

async function makeConflict(you) {
  const [empty, size] = [await you.emptyCells(), Math.sqrt(await you.cells.count())];
  for (const cell of empty.filter((cell) => cell < size).slice(0, 2)) await you.enter(cell, 1);
  await you.page.locator(".conflict").first().waitFor();
}

for (const [colorScheme, device] of [
  ["light", LAPTOP],
  ["dark", PHONE],
]) {
  test(`axe finds nothing on any page, and none scrolls sideways: ${colorScheme}`, async (t) => {
    const you = await player(t, { colorScheme, ...device });
    assert.ok(PAGES.length > 40);
    for (const path of PAGES) {
      await you.visit(path);
      await assertAccessible(you, path);
      assert.equal(await overflows(you), false, path);
    }
  });

  for (const path of ["sudoku/#level=tough", "calcudoku/#level=hard"]) {
    test(`axe finds nothing in any state of play: ${path}, ${colorScheme}`, async (t) => {
      const you = await (
        await player(t, { colorScheme, ...device, time: NOON, reducedMotion: "reduce" })
      ).open(path);
      await press(you, "candidates");
      await you.press("h", "h");
      await you.page.locator(".pattern").first().waitFor();
      await assertAccessible(you, "a hint");
      await makeConflict(you);
      await you.press("h");
      await you.says("a wrong digit");
      for (const summary of await you.page.locator("summary").all()) await summary.click();
      await you.page.locator(".archive").scrollIntoViewIfNeeded();
      await you.page.locator(".picker").waitFor();
      await assertAccessible(you, "a conflict with its hint, and every panel");
      for (const command of ["pause", "walkthrough"]) {
        await press(you, command);
        await assertAccessible(you, command);
      }
      await press(you, "close");
      await you.finishByHints();
      await you.button("Share").waitFor();
      await assertAccessible(you, "solved");
    });
  }
}

const boxes = (you, selector) =>
  you.page.locator(selector).evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));

for (const path of ["sudoku/", "calcudoku/#level=expert"]) {
  test(`at 360×640 the game fits with no scrolling, and a message moves nothing: ${path}`, async (t) => {
    const you = await (await player(t, PHONE)).open(path);
    const FURNITURE = ".levels a, [role=timer], [role=grid], .message, .pad button, .tools button";
    const before = await boxes(you, FURNITURE);
    for (const { top, left, bottom, right } of before)
      assert.ok(top >= 0 && left >= 0 && bottom <= 640 && right <= 360);
    assert.ok((await boxes(you, "[role=grid]"))[0].width >= 330);
    await you.hint.tap();
    await you.hint.tap();
    await you.page.locator(".pattern").first().waitFor();
    assert.deepEqual(await boxes(you, FURNITURE), before);
  });

  test(`nothing shifts on load, and nothing is lost at 200% zoom or at 320 px: ${path}`, async (t) => {
    for (const device of [
      PHONE,
      LAPTOP,
      { viewport: { width: 640, height: 400 } },
      { viewport: { width: 320, height: 568 } },
    ]) {
      const you = await player(t, device);
      // A slow network, so that the page is drawn once before its script runs.
      await you.page.route("**/site.json", (route) => setTimeout(() => route.continue(), 500));
      await you.open(path);
      assert.equal(await layoutShift(you.page), 0, `${device.viewport.width} px`);
      assert.equal(await overflows(you), false);
      await you.hint.click();
    }
  });
}

for (const colorScheme of ["light", "dark"]) {
  for (const link of ["level=easy", "level=expert", `puzzle=${NINE}`]) {
    test(`no clue touches a digit or a note, and cage walls stand out: ${link.slice(0, 12)}, ${colorScheme}`, async (t) => {
      const you = await (await player(t, { ...PHONE, colorScheme, time: NOON })).open(`calcudoku/#${link}`);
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
      await press(you, "candidates");
      assert.equal(await collisions(), 0);
      for (const cell of await you.emptyCells()) await you.enter(cell, 4);
      assert.equal(await collisions(), 0);
      const [wall, ink] = await you.page.evaluate(() => [
        getComputedStyle(document.querySelector(".board path")).stroke,
        getComputedStyle(document.body).color,
      ]);
      assert.equal(wall, ink);
    });
  }
}

test("÷ is drawn with a clear gap between each dot and the bar, even on a 9×9 phone board", async (t) => {
  const you = await (await player(t, PHONE)).open(`calcudoku/#puzzle=${NINE}`);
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
  assert.match(column, /^ *#+ {2,}#+ {2,}#+ *$/);
});

test("notes keep their places, and a conflict has a shape, in forced colours too", async (t) => {
  const you = await (await player(t, { forcedColors: "active", time: NOON })).open("sudoku/#level=tough");
  const cell = (await you.emptyCells()).at(-1);
  await you.enter(cell, "Shift+Digit6");
  const six = () => you.cells.nth(cell).getByText("6", { exact: true }).boundingBox();
  const alone = await six();
  await you.press("Shift+Digit1", "Shift+Digit5", "Shift+Digit9");
  assert.deepEqual(await six(), alone);
  await makeConflict(you);
  const flag = await you.page
    .locator(".conflict")
    .first()
    .evaluate((each) => {
      const { clipPath, backgroundColor } = getComputedStyle(each, "::after");
      return { clipPath, isVisible: backgroundColor !== getComputedStyle(document.body).backgroundColor };
    });
  assert.match(flag.clipPath, /^polygon/);
  assert.ok(flag.isVisible);
  assert.equal(
    await you.page.locator(".board .selected").evaluate((each) => getComputedStyle(each).outlineStyle),
    "solid",
  );
});

test("finishing is animated, except under reduced motion", async (t) => {
  for (const [reducedMotion, name] of [
    ["no-preference", "glow"],
    ["reduce", "none"],
  ]) {
    const you = await (await player(t, { reducedMotion })).open("calcudoku/");
    await you.finishByHints();
    assert.equal(await you.cells.first().evaluate((cell) => getComputedStyle(cell).animationName), name);
  }
});

test("a printed page has the puzzle and its name, and no controls", async (t) => {
  const you = await (await player(t, { colorScheme: "dark" })).open("calcudoku/#level=hard&number=4");
  await you.page.emulateMedia({ media: "print" });
  assert.equal(await you.page.getByRole("button").count(), 0);
  assert.equal(await you.cells.count(), 36);
  assert.equal(await you.page.locator(".caption").innerText(), "Calcudoku · Hard · No. 4");
  assert.equal((await you.page.pdf()).toString("latin1").match(/\/Type \/Page\b/g).length, 1);
});
