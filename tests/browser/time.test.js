import assert from "node:assert/strict";
import { test } from "node:test";
import { DATE, NOON, daily, setUp } from "./support/player.js";

const { player } = await setUp();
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
  test(`Sudoku follows the calendar in ${timezoneId}`, async (t) => {
    const you = await player(t, { timezoneId });
    for (const [date, morning, night] of days) {
      const { puzzle } = daily("sudoku", "gentle", date);
      for (const time of [`${date}T00:00:30${morning}`, `${date}T23:59:30${night}`]) {
        await you.page.clock.setFixedTime(new Date(time));
        assert.equal(await (await you.open("sudoku/")).digits(), puzzle, time);
      }
    }
  });

  test(`Calcudoku changes at midnight UTC in ${timezoneId}`, async (t) => {
    const you = await player(t, { timezoneId });
    for (const time of ["2027-03-10T23:59:30Z", "2027-03-11T00:00:30Z"]) {
      await you.page.clock.setFixedTime(new Date(time));
      const shown = await firstCages(await you.open("calcudoku/#level=hard"));
      assert.equal(
        shown,
        await firstCages(
          await you.open(`calcudoku/#puzzle=${daily("calcudoku", "hard", time.slice(0, 10)).puzzle}`),
        ),
      );
    }
  });
}

test("dates before the site existed have their puzzles, and those to come are not given away", async (t) => {
  const you = await player(t, { time: NOON });
  assert.equal(
    await (await you.open("sudoku/#level=tough&date=1969-07-20")).digits(),
    daily("sudoku", "tough", "1969-07-20").puzzle,
  );
  for (const link of [
    "level=tough&date=2027-03-20",
    "level=tough&date=2027-02-30",
    "level=tough&number=251",
    "level=nope",
  ]) {
    await (await you.open(`sudoku/#${link}`)).says("names no puzzle");
    assert.equal(await you.digits(), daily("sudoku", "gentle", DATE).puzzle);
  }
});

test("the clock counts only while the board can be seen, and stops for good when solved", async (t) => {
  const you = await (await player(t, { time: NOON })).open("calcudoku/");
  const { clock } = you.page;
  await clock.pauseAt(new Date(Date.parse(NOON) + 600_000));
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

  assert.equal(await gain(), 20, "playing");
  assert.equal(await gain(() => clock.fastForward("02:00:00")), 0, "asleep");
  await you.button("Pause").click();
  assert.equal(await you.cells.count(), 0, "the board is hidden");
  assert.equal(await gain(), 0, "paused");
  await you.press("p");
  await hide(true);
  assert.equal(await gain(), 0, "in a hidden tab");
  await hide(false);
  await scrollTo(5000);
  assert.equal(await gain(), 0, "scrolled away");
  await scrollTo(0);
  assert.equal(await gain(), 20, "back");
  await you.fill(daily("calcudoku", "easy", DATE).solution);
  await you.says(/Solved in 0:4\d\./);
  assert.equal(await gain(), 0, "solved");
});

async function solveEasy(you, date) {
  await you.open(`calcudoku/#level=easy&date=${date}`);
  await you.fill(daily("calcudoku", "easy", date).solution);
  await you.says("Solved");
}

async function streakLine(you) {
  await you.page.locator(".record").scrollIntoViewIfNeeded();
  return you.page.getByText(/Current streak/).innerText();
}

test("a daily in progress at midnight can be finished, and counts, while the new one is offered", async (t) => {
  const you = await (await player(t, { time: "2027-03-10T23:50:00Z" })).open("calcudoku/");
  const { solution } = daily("calcudoku", "easy", DATE);
  await you.fill(solution, 2);
  await you.page.clock.fastForward("15:00");
  await you.says("Today’s puzzle is ready");
  await you.open("calcudoku/");
  await you.fill(solution);
  await you.says("Solved");
  await solveEasy(you, "2027-03-11");
  assert.equal(await streakLine(you), "Current streak: 2. Longest: 2.");
});

test("a missed day is played from the calendar, is marked late, and does not mend the streak", async (t) => {
  const you = await player(t);
  for (const date of ["2027-03-07", "2027-03-08", "2027-03-10"]) {
    await you.page.clock.setFixedTime(new Date(`${date}T12:00:00Z`));
    await solveEasy(you, date);
  }
  await you.page.getByRole("button", { name: /Pick a puzzle/ }).click();
  await you.page.getByRole("link", { name: "March 9, 2027", exact: true }).click();
  await you.says("will not count towards your streak");
  await you.fill(daily("calcudoku", "easy", "2027-03-09").solution);
  await you.page.getByRole("link", { name: "March 9, 2027, solved late" }).waitFor();
  assert.equal(await streakLine(you), "Current streak: 1. Longest: 2.");
});

test("a puzzle that comes round again starts clean", async (t) => {
  const you = await player(t, { time: NOON });
  const { puzzle, solution } = daily("sudoku", "gentle", DATE);
  await (await you.open("sudoku/")).fill(solution, 30);
  await you.page.clock.setSystemTime(new Date(Date.parse(NOON) + 250 * 86_400_000));
  assert.equal(await (await you.open("sudoku/#level=gentle")).digits(), puzzle);
});

test("a streak survives flights both ways across the date line", async (t) => {
  let storageState;
  for (const [timezoneId, time, expected] of [
    [LOS_ANGELES, "2027-03-10T21:00:00-08:00", 1],
    // The 11th never happens on this flight.
    [AUCKLAND, "2027-03-12T08:00:00+13:00", 2],
    [AUCKLAND, "2027-03-13T08:00:00+13:00", 3],
    [LOS_ANGELES, "2027-03-12T23:30:00-08:00", 3],
  ]) {
    const you = await (await player(t, { timezoneId, time, storageState })).open("sudoku/");
    await you.finishByHints();
    assert.match(await streakLine(you), new RegExp(`Current streak: ${expected}\\.`), time);
    storageState = await you.page.context().storageState();
  }
});
