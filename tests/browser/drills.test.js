import { expect, test } from "./support/fixtures.js";
import { PHONE } from "./support/product.js";
import { stepsOf, storageKey } from "./support/puzzles.js";

const cellOf = ([row, column]) => row * 9 + column - 10;

/** Starts a Sudoku lesson's drills, and returns the step that each is after. */
async function startDrills(you, rung) {
  await you.visit(`sudoku/techniques/${rung}/`);
  await you.button("Start the drills").click();
  await you.says("Drill 1 of 5");
  const drills = JSON.parse(await you.part("table").getAttribute("data-drills"));
  return drills.map(([puzzle, index]) => stepsOf(puzzle)[index]);
}

test("a drill selects nothing, numbers its lines, points the way after a miss, and writes the digit in", async ({
  you,
}) => {
  const [{ place, sentence }] = await startDrills(you, "hidden-single");
  await you.hasSelected([]);
  await expect(you.page.locator(".axis.across")).toBeVisible();
  await expect(you.page.locator(".axis.down")).toHaveText("123456789");

  await you.enter((await you.digits()).search(/\d/), 1);
  await you.says(`already filled. Look at ${/(box|row|column) \d/.exec(sentence)[0]}.`);
  await expect(you.page.locator(".board .house")).toHaveCount(9);
  await you.press(1);
  const [[row, column, digit]] = place;
  await you.says(`Look at r${row}c${column}.`);
  await you.enter(cellOf(place[0]), digit);
  await you.says("Right.");
  await expect(you.cells.nth(cellOf(place[0]))).toHaveAccessibleName(
    `Row ${row}, column ${column}, ${digit}`,
  );
});

test("one press strikes a digit from several selected cells", async ({ you }) => {
  const steps = await startDrills(you, "x-wing");
  const index = steps.findIndex(({ strike }) => strike.length > 1);
  for (let skipped = 0; skipped < index; skipped++) await you.button("Next drill").click();
  const { strike } = steps[index];
  for (const target of strike) await you.cells.nth(cellOf(target)).click({ modifiers: ["Shift"] });
  await you.press(strike[0][2]);
  await you.says(/^Right\. /);
});

test("the drills end with a result and the next lesson", async ({ you }) => {
  const steps = await startDrills(you, "full-house");
  for (const [index, { place }] of steps.entries()) {
    await you.says(`Drill ${index + 1} of 5`);
    if (index === 0) await you.enter(cellOf(place[0]), (place[0][2] % 9) + 1);
    if (index === 1) await you.button("Show me").click();
    else await you.enter(cellOf(place[0]), place[0][2]);
    await you.button("Next drill").press("Enter");
  }
  await expect(you.part("score")).toHaveText("You found 4 of 5, and 3 of those with no miss.");
  await expect(you.link("Next lesson: Hidden single")).toBeInViewport();
  await you.button("Do them again").click();
  await you.says("Drill 1 of 5");
});

test("the unique rectangle's drills go through its six types", async ({ you }) => {
  await you.visit("sudoku/techniques/unique-rectangle/#drills_");
  for (const type of [1, 2, 3, 4, 5, 6]) {
    await you.says(`Drill ${type} of 6. Look for type ${type}.`);
    await you.button("Next drill").click();
  }
});

test("a chain's drill draws the chain, and crosses nothing out until it is answered", async ({ you }) => {
  await you.visit("sudoku/techniques/aic/#drills_");
  await you.says("Find the two ends of this chain");
  await expect(you.part("board").locator("path.strong")).toHaveAttribute("d", /M/);
  await expect(you.part("board").locator(".struck")).toHaveCount(0);
  await you.button("Show me").click();
  await expect(you.part("board").locator(".struck").first()).toBeVisible();
});

for (const [path, lastButton] of [
  ["killer/techniques/cage-digits/#drills_", "Next drill"],
  ["your-puzzle/", "9×9"],
]) {
  test(`on a small phone, every button is at least 40 px high: ${path}`, async ({ player }) => {
    const you = await player({ viewport: { width: 360, height: 640 } });
    await you.open(path);
    await expect(you.button(lastButton)).toBeVisible();
    const tooLow = (all) => all.filter((each) => each.offsetHeight < 40).map((each) => each.textContent);
    await expect
      .poll(() => you.page.locator("main :is(button, .button):visible").evaluateAll(tooLow))
      .toEqual([]);
  });
}

const ticks = (you) => you.part("ticks").getByRole("listitem");
const take = (you, { place: [placed] }) => you.enter(cellOf(placed), placed[2]);

test("drills go on after a reload or a later visit, keep their ticks, and can be started again", async ({
  you,
}) => {
  const steps = await startDrills(you, "full-house");
  await take(you, steps[0]);
  await you.button("Next drill").click();
  await you.button("Show me").click();
  await you.button("Next drill").click();
  await you.enter((await you.digits()).search(/\d/), 1);
  await you.reload();
  await you.says("Drill 3 of 5");
  await expect(ticks(you)).toContainText(["1: done", "2: not done", "3: not done", "4: not", "5: not"]);
  await take(you, steps[2]);

  await you.visit("sudoku/techniques/full-house/");
  await you.button("Continue the drills").click();
  await you.says("Right.");
  for (let left = 3; left; left--) await you.button("Next drill").click();
  await you.reload();
  await expect(you.part("score")).toHaveText("You found 2 of 5, and 1 of those with no miss.");
  await expect(you.part("result").getByRole("link", { name: "Practise this" })).toBeVisible();

  await you.visit("sudoku/techniques/full-house/");
  await you.button("Start the drills").click();
  await you.button("Next drill").click();
  await you.says("Drill 2 of 5");
  await you.button("Start again").click();
  await you.reload();
  await you.says("Drill 1 of 5");
  await expect(ticks(you)).toContainText(["1: done", "2: not done", "3: done", "4: not", "5: not"]);
});

test("a drill that is half done keeps its strikes through a reload", async ({ you }) => {
  const steps = await startDrills(you, "x-wing");
  const index = steps.findIndex(({ strike }) => strike.length > 1);
  for (let skipped = 0; skipped < index; skipped++) await you.button("Next drill").click();
  const [first] = steps[index].strike;
  await you.enter(cellOf(first), first[2]);
  await you.says("Candidates still to remove");
  const labels = await you.labels();
  await you.reload();
  await you.says("Candidates still to remove");
  await you.hasLabels(labels);
});

test("a round that is damaged, or of other drills, starts afresh", async ({ you }) => {
  await startDrills(you, "pointing");
  await you.button("Next drill").click();
  const round = JSON.parse((await you.stored())[storageKey(you.url, "sudoku", "round:pointing")]);
  for (const change of [{ signature: "1,2" }, { work: { moves: [7] } }, { outcomes: "all" }]) {
    await you.store("sudoku", { "round:pointing": { ...round, ...change } });
    await you.open("sudoku/techniques/pointing/#drills_");
    await you.says("Drill 1 of 5");
  }
});

test("the list says which lessons are finished, and nothing moves as the ticks come", async ({ player }) => {
  const you = await player(PHONE);
  await you.store("sudoku", { drills: { "full-house": [1, 1, 1, 1, 1], "hidden-single": [0, 1, 1, 0, 0] } });
  for (const [path, shown, words, below] of [
    ["", ".tick:not(:empty)", ["Done", "2 of 5"], "footer"],
    ["hidden-single/", ".ticks .done", ["Drill 2: done", "Drill 3: done"], "[data-part=start]"],
  ]) {
    const release = await you.holdBack("**/js/lesson/page.js");
    await you.page.goto(`${you.url}sudoku/techniques/${path}`, { waitUntil: "commit" });
    const place = () => you.page.locator(below).evaluate(({ offsetTop }) => offsetTop);
    await you.page.locator(below).scrollIntoViewIfNeeded();
    const before = await place();
    release();
    await expect(you.page.locator(shown)).toHaveText(words);
    await expect.poll(place).toBe(before);
  }
});
