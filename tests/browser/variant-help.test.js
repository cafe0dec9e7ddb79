// Help with a variant: on the bank's puzzles, on fresh ones, and on hard ones that a player brings.

import { expect, test } from "./support/fixtures.js";
import { builtInLevels } from "./support/levels.js";
import { daily, own } from "./support/puzzles.js";
import { HARD_VARIANT, MIXED_VARIANTS, SMALL_THERMO } from "./support/variants.js";

const LEVELS = builtInLevels().filter(({ game }) => game === "variant");
const hard = () => own(HARD_VARIANT);

/** From now on, the upper ladder's worker runs this in place of its own script. */
const replaceWorker = (you, body) =>
  you.page.route("**/workers/upper.js", (route) => route.fulfill({ contentType: "text/javascript", body }));

for (const { id, name } of LEVELS) {
  test(`hints alone finish a ${name}`, async ({ you }) => {
    const { path, solution } = daily("variant", id);
    await you.open(path);
    await you.finishByHints();
    await you.hasDigits(solution);
  });
}

test("hints alone finish a linked puzzle of many rules, and all come from the worker", async ({ you }) => {
  const { path, solution } = own(MIXED_VARIANTS[0]);
  await you.page.addInitScript(() => {
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (...request) => {
      const { exports } = (await instantiate(...request)).instance;
      return { instance: { exports: { ...exports, solve: undefined, hint: undefined } } };
    };
  });
  await you.open(path);
  await you.says("This puzzle has one solution.");
  await you.finishByHints();
  await you.hasDigits(solution);
});

test("Check and Reveal work on a puzzle whose steps never come", async ({ you }) => {
  const { path, solution } = hard();
  await replaceWorker(you, "onmessage = () => postMessage({ isLoaded: true });");
  await you.open(path);
  await you.enter(1, (solution[1] % 9) + 1, "Enter");
  await you.says("Wrong: r1c2.");
  await you.choose("Reveal cell");
  await you.says(`Revealed: r1c2 is ${solution[1]}.`);
});

test("past the limit on work, Hint says so and offers the selected cell's digit", async ({ you }) => {
  const { path, solution } = hard();
  await replaceWorker(you, "onmessage = () => postMessage({ isDone: true });");
  await you.open(path);
  await you.enter(2, "h");
  await you.says("The next step is past the limit on solving work.");
  await you.button("Reveal r1c3 instead").press("Enter");
  await you.says(`Revealed: r1c3 is ${solution[2]}.`);
});

test("a player's own puzzle comes back before its solution is found again", async ({ you }) => {
  const { path, solution } = hard();
  await you.open(path);
  await you.enter(1, solution[1]);
  const release = await you.holdBack("**/variant-full.wasm");
  await you.reload();
  await expect(you.cells.nth(1)).toHaveAccessibleName(new RegExp(`column 2, ${solution[1]}`));
  release();
  await you.enter(1, "Enter");
  await you.says("All correct so far.");
});

test("filled-in candidates go by the rules, and a link with progress keeps them", async ({ player }) => {
  const you = await player({ permissions: ["clipboard-read", "clipboard-write"] });
  await you.open(own(SMALL_THERMO).path);
  await you.fillCandidates();
  await expect(you.cells.first()).toHaveAccessibleName(/notes 1\D+2(?!\D+3)/);
  const notes = await you.notes();
  await you.command("copy_progress", "menu");
  await expect.poll(you.clipboard).toContain("&progress=");
  const link = await you.clipboard();
  await you.store("variant", {});
  await you.page.evaluate(() => localStorage.clear());
  await you.open(link.slice(you.url.length));
  await expect.poll(you.notes).toEqual(notes);
});

test("New game makes a puzzle of the level, which has a walkthrough", async ({ you }) => {
  await you.open("variant/#level=thermo&mode=fresh");
  await expect(you.page).toHaveURL(/#level=thermo&puzzle=variant:\d{81}_thermo:/);
  await you.choose("Walkthrough");
  await you.button("Next").click();
  await you.says(/Step 1 of \d+/);
});

test("a link's puzzle counts for the level that it names only if it has that level's rules", async ({
  you,
}) => {
  const { puzzle } = daily("variant", "thermo");
  await you.open(`variant/#level=thermo&puzzle=${puzzle}`);
  await expect(you.part("level")).toHaveText("Thermo");
  await you.open(`variant/#level=arrow&puzzle=${puzzle}`);
  await expect(you.part("name")).toHaveText("Your puzzle");
});

test("a drill of a rule's technique can be shown", async ({ you }) => {
  await you.open("variant/techniques/rule-digits/#drills_");
  await you.page.getByRole("button", { name: /^Show/ }).click();
  await you.says(/Remove \d/);
});
