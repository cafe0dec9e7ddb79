import { expect, test } from "./support/fixtures.js";
import { DATE, NOON, daily, own } from "./support/puzzles.js";

const [AUCKLAND, LOS_ANGELES, KOLKATA] = ["Pacific/Auckland", "America/Los_Angeles", "Asia/Kolkata"];
const firstCages = async (you) => (await you.labels()).map((label) => /(\S+) cage/.exec(label)?.[1]).join();

// The first and last minutes of the days on which the clocks change, and of 29 February.
const LOCAL_DAYS = {
  [AUCKLAND]: [
    ["2027-04-04", "+13:00", "+12:00"],
    ["2027-04-05", "+12:00", "+12:00"],
    ["2027-09-26", "+12:00", "+13:00"],
    ["2027-09-27", "+13:00", "+13:00"],
    ["2028-02-29", "+13:00", "+13:00"],
  ],
  [LOS_ANGELES]: [
    ["2027-03-14", "-08:00", "-07:00"],
    ["2027-03-15", "-07:00", "-07:00"],
    ["2027-11-07", "-07:00", "-08:00"],
    ["2027-11-08", "-08:00", "-08:00"],
    ["2028-02-29", "-08:00", "-08:00"],
  ],
  [KOLKATA]: [
    ["2028-02-28", "+05:30", "+05:30"],
    ["2028-02-29", "+05:30", "+05:30"],
    ["2028-03-01", "+05:30", "+05:30"],
  ],
};

for (const [timezoneId, days] of Object.entries(LOCAL_DAYS)) {
  const tag = timezoneId === LOS_ANGELES ? [] : "@slow";
  test(`Sudoku follows the calendar in ${timezoneId}`, { tag }, async ({ player }) => {
    const you = await player({ timezoneId });
    for (const [date, morning, night] of days) {
      const { puzzle } = daily("sudoku", "gentle", date);
      for (const time of [`${date}T00:00:30${morning}`, `${date}T23:59:30${night}`]) {
        await you.page.clock.setFixedTime(new Date(time));
        await you.open("sudoku/");
        await expect.poll(you.digits, time).toBe(puzzle);
      }
    }
  });

  test(`Calcudoku changes at midnight UTC in ${timezoneId}`, { tag }, async ({ player }) => {
    const you = await player({ timezoneId });
    for (const time of ["2027-03-10T23:59:30Z", "2027-03-11T00:00:30Z"]) {
      await you.page.clock.setFixedTime(new Date(time));
      const cages = await firstCages(
        await you.open(own(daily("calcudoku", "hard", time.slice(0, 10)).puzzle).path),
      );
      await you.open("calcudoku/#level=hard");
      await expect.poll(() => firstCages(you), time).toBe(cages);
    }
  });
}

test("dates before the site existed have their puzzles, and those to come are not given away", async ({
  you,
}) => {
  const moonLanding = daily("sudoku", "tough", "1969-07-20");
  await (await you.open(moonLanding.path)).hasDigits(moonLanding.puzzle);
  for (const link of [
    "level=tough&date=2027-03-20",
    "level=tough&date=2027-02-30",
    "level=tough&number=251",
    "level=nope",
  ]) {
    await (await you.open(`sudoku/#${link}`)).says("names no puzzle");
    await you.hasDigits(daily("sudoku", "gentle").puzzle);
  }
});

test("the clock counts only while the board can be seen, and stops for good when solved", async ({ you }) => {
  const [{ clock }, easy] = [you.page, daily("calcudoku", "easy")];
  // The page's clock moves only when it is told to, so each reading is final.
  await clock.pauseAt(new Date(Date.parse(NOON) + 600_000));
  await you.resume(easy);
  const gain = async (pass = () => clock.runFor(20_000)) => {
    const before = await you.seconds();
    await pass();
    return Math.round(((await you.seconds()) - before) / 10) * 10;
  };
  const hide = (hidden) =>
    you.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  const scrollTo = (top) =>
    you.page.evaluate((top) => {
      scrollTo(0, top);
      return new Promise((resolve) => new IntersectionObserver(resolve).observe(document.body)).then(
        () => undefined,
      );
    }, top);

  expect(await gain(), "playing").toBe(20);
  expect(await gain(() => clock.fastForward("02:00:00")), "asleep").toBe(0);
  await you.button("Pause").click();
  await expect(you.cells, "the board is hidden").toHaveCount(0);
  expect(await gain(), "paused").toBe(0);
  await you.press("p");
  await expect(you.cells).toHaveCount(16);
  await hide(true);
  expect(await gain(), "in a hidden tab").toBe(0);
  await hide(false);
  await scrollTo(5000);
  expect(await gain(), "scrolled away").toBe(0);
  await scrollTo(0);
  expect(await gain(), "back").toBe(20);
  await you.fill(easy.solution);
  await you.says(/Solved in 0:4\d\./);
  expect(await gain(), "solved").toBe(0);
});

/** Types the whole puzzle, since a seeded save would settle whether it is late. */
async function solveEasy(you, date) {
  const { path, solution } = daily("calcudoku", "easy", date);
  await (await you.open(path)).fill(solution);
  await you.says("Solved");
}

async function hasStreak(you, line) {
  await you.page.locator(".record").scrollIntoViewIfNeeded();
  await expect(you.page.getByText(/Current streak/)).toHaveText(line);
}

test("a daily in progress at midnight can be finished, and counts, while the new one is offered", async ({
  player,
}) => {
  const you = await (await player({ time: "2027-03-10T23:50:00Z" })).open("calcudoku/");
  const { solution } = daily("calcudoku", "easy", DATE);
  await you.fill(solution, 2);
  await you.page.clock.fastForward("15:00");
  await you.says("Today’s puzzle is ready");
  await you.open("calcudoku/");
  await you.fill(solution);
  await you.says("Solved");
  await solveEasy(you, "2027-03-11");
  await hasStreak(you, "Current streak: 2. Longest: 2.");
});

test("a missed day is played from the calendar, is marked late, and does not mend the streak", async ({
  you,
}) => {
  for (const date of ["2027-03-07", "2027-03-08", "2027-03-10"]) {
    await you.page.clock.setFixedTime(new Date(`${date}T12:00:00Z`));
    await solveEasy(you, date);
  }
  await you.openPicker();
  await you.page.getByRole("link", { name: "March 9, 2027", exact: true }).click();
  await you.says("will not count towards your streak");
  await you.fill(daily("calcudoku", "easy", "2027-03-09").solution);
  await you.openPicker();
  await expect(you.link("March 9, 2027, solved late")).toBeVisible();
  await you.closeDialog();
  await hasStreak(you, "Current streak: 1. Longest: 2.");
});

test("a puzzle that comes round again starts clean", async ({ you }) => {
  const gentle = daily("sudoku", "gentle", DATE);
  await (await you.resume(gentle, { leaving: 31 })).fill(gentle.solution, 30);
  await you.page.clock.setSystemTime(new Date(Date.parse(NOON) + 250 * 86_400_000));
  await (await you.open("sudoku/#level=gentle")).hasDigits(gentle.puzzle);
});

test("a streak survives flights both ways across the date line", async ({ player }) => {
  let storageState;
  for (const [timezoneId, time, expected, isSolved] of [
    [LOS_ANGELES, "2027-03-10T21:00:00-08:00", 1],
    // The 11th never happens on this flight.
    [AUCKLAND, "2027-03-12T08:00:00+13:00", 2],
    [AUCKLAND, "2027-03-13T08:00:00+13:00", 3],
    [LOS_ANGELES, "2027-03-12T23:30:00-08:00", 3, true],
  ]) {
    const you = await player({ timezoneId, time, storageState });
    // The last leg lands on a day that is already solved.
    if (!isSolved) await you.seed(daily("sudoku", "gentle", time.slice(0, 10)));
    await (await you.open("sudoku/")).finishByHints();
    await hasStreak(you, new RegExp(`Current streak: ${expected}\\.`));
    storageState = await you.page.context().storageState();
  }
});
