// Every state of the game screen, at every size: nothing overlaps, is cut off or is too small, and axe passes.

import { assertAccessible } from "./support/axe.js";
import { expect, test } from "./support/fixtures.js";
import { germanSite } from "./support/languages.js";
import { controlFaults, layoutFaults } from "./support/layout.js";
import { LAPTOP, PHONE, dist } from "./support/product.js";

/** Its first cage has five cells, which make 25. */
const FULLEST =
  "3x3k:zzzc,baabb_aba____aba____aa____a____a____a__aa_aa__b_aab_c_____aaaaa_ba_a__a___ba__aa_a_a__bc_,25b22a9a10f11_21a10_17b25c9a10_29i6_12_12a10a24_9c9a6_17c14b27c10b13b13c16e9a";

const SIZES = [
  LAPTOP.viewport,
  { width: 1366, height: 650 },
  { width: 768, height: 1024 },
  { width: 667, height: 331 },
  { width: 640, height: 360 },
  { width: 375, height: 553 },
  PHONE.viewport,
];

/** Checks the screen as it is, at each size. It ends at a phone's, where axe looks too if it is asked to. */
async function assertSound(you, state, withAxe) {
  for (const size of SIZES) {
    await you.page.setViewportSize(size);
    const where = `${state}, at ${size.width}×${size.height}`;
    const faults = async () => [...(await layoutFaults(you.page)), ...(await controlFaults(you.page))];
    await expect.poll(faults, where).toEqual([]);
    await expect(you.part("board"), where).toBeInViewport({ ratio: 0.99 });
  }
  if (withAxe) await assertAccessible(you, state);
}

/** Presses a button, and waits for the message to answer it. */
async function ask(you, command, within) {
  const before = await you.status.textContent();
  await you.command(command, within);
  await expect(you.status).not.toHaveText(before);
}

for (const [language, site, colorScheme] of [
  ["English", dist, "light"],
  ["German", germanSite, "dark"],
]) {
  async function open({ player, serve }, path) {
    const { url } = await serve({ "/": site() });
    return (await player({ ...PHONE, url, colorScheme, reducedMotion: "reduce" })).open(path);
  }

  for (const path of ["sudoku/#level=diabolical", "calcudoku/#level=expert", "killer/#level=expert"]) {
    test(`play, a hint and the walkthrough: ${path} in ${language} @slow`, async ({ player, serve }) => {
      const you = await open({ player, serve }, path);
      const hasCages = !path.startsWith("sudoku");
      await assertSound(you, "the start");
      await you.enter(1, "Shift+Digit1");
      if (hasCages) {
        await you.command("combinations");
        await expect(you.page.getByRole("toolbar")).toBeVisible();
        await assertSound(you, "the combinations", true);
        await you.enter(0);
        await expect(you.page.locator(".brief")).toBeVisible();
        await assertSound(you, "the combinations, folded", true);
      }
      await ask(you, "hint");
      await assertSound(you, "a hint's name");
      await ask(you, "hint");
      await assertSound(you, "a hint's sheet", true);
      await you.enter(2);
      await assertSound(you, "a hint's sheet, folded");
      await ask(you, "walkthrough", "menu");
      await expect(you.part("table")).toHaveAttribute("data-state", "walkthrough");
      for (const command of ["next", "hardest"]) await ask(you, command);
      await assertSound(you, "the walkthrough", true);
    });
  }

  test(`the dialogs, the tools and the finish, in ${language} @slow`, async ({ player, serve }) => {
    const you = await open({ player, serve }, "calcudoku/#level=easy&beat=200");
    for (const command of ["pick", "settings", "menu"]) {
      await you.openDialog(command);
      await assertSound(you, command, true);
      await you.closeDialog();
    }
    await you.command("keys", "menu");
    await expect(you.page.locator(".keys").first()).toBeVisible();
    await assertSound(you, "the keys", true);
    await you.closeDialog();

    await you.command("pause");
    await assertSound(you, "paused");
    await you.press("p");
    while ((await you.part("table").getAttribute("data-state")) !== "solved") {
      const before = await you.status.textContent();
      await you.press("h");
      await expect(you.status).not.toHaveText(before);
    }
    await expect(you.page.locator("[data-command=share]")).toBeVisible();
    await assertSound(you, "the finish", true);

    await you.open("killer/");
    await ask(you, "tools", "menu");
    for (const mode of ["mode_centre", "mode_colour", "mode_note_colour"]) {
      await ask(you, mode);
      await assertSound(you, mode, true);
    }
    await you.openDialog("drawer");
    await assertSound(you, "the tools' dialog", true);
  });
}

test("the keyboard alone reaches every dialog, works in it, and comes back", async ({ you }) => {
  await you.open("sudoku/");
  async function tabTo(target, key = "Tab") {
    const isFocused = () => target.evaluate((each) => each === document.activeElement);
    for (let presses = 0; presses < 40 && !(await isFocused()); presses++) await you.press(key);
    await expect(target).toBeFocused();
  }

  const name = you.page.getByRole("button", { name: /Pick a puzzle/ });
  await tabTo(name);
  await you.press("Enter");
  await tabTo(you.page.getByLabel("No.", { exact: true }));
  await you.press(1, 2, "Enter");
  await expect(you.part("name")).toHaveText("Sudoku · No. 12");
  await expect(name).toBeFocused();

  await tabTo(you.button("Settings"));
  await you.press("Space");
  await tabTo(you.page.getByLabel("Show the clock"));
  await you.press("Space", "Escape");
  await expect(you.page.getByRole("timer")).toBeEmpty();
  await expect(you.button("Settings")).toBeFocused();

  await you.press("Tab", "Enter");
  await tabTo(you.button("More tools"));
  await you.press("Enter");
  await tabTo(you.button("Tools"));
  await you.press("Enter");
  await tabTo(you.button("Savepoint"));
  await you.press("Enter");
  await you.says("Savepoint made");

  await you.hintUntil(/^Put \d in r/);
  await tabTo(you.button("Close"), "Shift+Tab");
  await you.press("Enter");
  await expect(you.page.locator("[role=gridcell]:focus")).toHaveCount(1);
});

test("all twelve combinations of a Killer's fullest cage are in view on the smallest phone", async ({
  player,
}) => {
  const you = await player({ ...PHONE, viewport: { width: 360, height: 553 } });
  await you.open(`killer/#puzzle=${FULLEST}`);
  await you.cells.first().tap();
  await you.button("Combinations").tap();
  const toggles = you.page.getByRole("toolbar").getByRole("button");
  await expect(toggles).toHaveCount(12);
  for (const each of await toggles.all()) await expect(each).toBeInViewport({ ratio: 0.99 });
  await toggles.first().tap();

  await you.cells.first().tap();
  const left = you.page.locator(".brief span");
  await expect(left).toHaveCount(11);
  for (const each of await left.all()) await expect(each).toBeInViewport({ ratio: 0.99 });
  await expect(you.page.locator(".keypad")).toBeInViewport({ ratio: 0.99 });
});
