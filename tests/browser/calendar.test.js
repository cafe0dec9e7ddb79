import { expect, test } from "./support/fixtures.js";
import { build, gridpress, scratchFolder } from "./support/product.js";
import { daily, storageKey } from "./support/puzzles.js";
import { fillBank, writeFile } from "./support/sites.js";

// Far enough ahead to be pinned. Berlin's clocks go forward on the 29th.
const [EVE, PINNED, AFTER] = ["2099-03-28", "2099-03-29", "2099-03-30"];
const SETTINGS = `
[calcudoku]
enabled = false
[sudoku]
clock = "Europe/Berlin"
dailies = 7
levels = [{ id = "gentle", grade = 1 }]
`;

let root, site, special;
test.beforeAll(() => {
  root = scratchFolder();
  writeFile(root, "site.toml", SETTINGS);
  fillBank(root);
  special = gridpress(["generate", "sudoku", "--grade", "1", "--count", "1", "--seed", "900000"]).trim();
  gridpress(["--root", root, "bank", "pin", "-", "--date", PINNED], special);
  site = build(root);
});

test("a pinned day begins and ends at its zone's midnight, wherever the player is", async ({
  player,
  serve,
}) => {
  const you = await player({ url: (await serve({ "/": site })).url, timezoneId: "America/Los_Angeles" });
  for (const [time, puzzle] of [
    [`${EVE}T23:59:30+01:00`, daily("sudoku", "gentle", EVE, root).puzzle],
    [`${PINNED}T00:00:30+01:00`, special],
    [`${PINNED}T23:59:30+02:00`, special],
    [`${AFTER}T00:00:30+02:00`, daily("sudoku", "gentle", AFTER, root).puzzle],
  ]) {
    await you.page.clock.setFixedTime(new Date(time));
    await you.open("sudoku/");
    await expect.poll(you.digits, time).toBe(puzzle);
  }
});

test("a result has the zone's offset, and is late by the zone's day", async ({ player, serve }) => {
  const you = await player({ url: (await serve({ "/": site })).url, timezoneId: "America/Los_Angeles" });
  await you.page.clock.setFixedTime(new Date(`${AFTER}T00:30:00+02:00`));
  for (const [date, late] of [
    [PINNED, 1],
    [AFTER, 0],
  ]) {
    const { path, solution } = daily("sudoku", "gentle", date, root);
    await you.open(path);
    await you.fill(solution);
    const key = storageKey(you.page.url().replace(/sudoku\/.*/, ""), "sudoku", "solved:gentle/2099-03-");
    const stored = async () =>
      JSON.parse(await you.page.evaluate((key) => localStorage.getItem(key), key))?.[date.slice(-2)];
    await expect.poll(stored).toMatchObject({ 4: late, 6: 120 });
  }
});

test("a pinned puzzle cannot be picked by number before its day", async ({ player, serve }) => {
  const you = await player({ url: (await serve({ "/": site })).url });
  async function offers(count) {
    await (await you.openPicker()).locator("summary").click();
    await expect(you.page.locator(".numbers a")).toHaveCount(count);
    await you.closeDialog();
  }
  await you.page.clock.setFixedTime(new Date(`${EVE}T12:00:00Z`));
  await (await you.open("sudoku/#level=gentle&number=8")).says("names no puzzle");
  await offers(7);

  await you.page.clock.setFixedTime(new Date(`${PINNED}T12:00:00Z`));
  await offers(8);
  await (await you.open("sudoku/#level=gentle&number=8")).hasDigits(special);
});
