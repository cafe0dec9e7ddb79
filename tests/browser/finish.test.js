// What a solved puzzle shows, and what sharing it does.

import { expect, test } from "./support/fixtures.js";
import { NOON, daily, numbered } from "./support/puzzles.js";
import { CLIPBOARD } from "./support/tools.js";

const [easy, expert] = [daily("calcudoku", "easy"), daily("calcudoku", "expert")];
const result = (seconds) => [seconds, 0, 0, 0, 0, 1, 0];
const figures = (you) => you.part("finish").locator("dl > div");
const nextStep = (you) => you.part("finish").locator("a.primary");

/** The page's clock stands still, so the time is the save's own. */
async function solve(you, puzzle, seconds, path = puzzle.path) {
  await you.page.clock.pauseAt(Date.parse(NOON) + 3_600_000);
  await you.seed(puzzle, { ms: seconds * 1000 });
  await (await you.open(path)).fill(puzzle.solution);
  await you.says("Solved");
}

test("the time stands beside the usual one and the streak, above a countdown", async ({ you }) => {
  await you.store("calcudoku", { "solved:easy/2027-03-": { "08": result(200), "09": result(300) } });
  await solve(you, easy, 90);
  await expect(figures(you)).toHaveText(["Your time 1:30", "Your usual 4:10", "Streak 3"]);
  await expect(you.part("finish")).toContainText("Your best time yet. Next daily in 11:00:00.");
  await you.page.clock.runFor(61_000);
  await expect(you.part("finish")).toContainText("Next daily in 10:58:59.");
  await expect(nextStep(you)).toHaveText("Try Normal");
  await you.page.clock.fastForward("11:00:00");
  await expect(nextStep(you)).toHaveText("Play today’s Easy");
});

for (const [timezoneId, time, left] of [
  ["America/Los_Angeles", "2027-03-14T01:00:00-08:00", "22:00:00"],
  ["Europe/Berlin", "2027-10-31T01:00:00+02:00", "24:00:00"],
  ["America/Santiago", "2027-09-04T23:00:00-04:00", "1:00:00"],
]) {
  test(`the countdown allows for a change of the clocks in ${timezoneId}`, async ({ player }) => {
    const you = await player({ timezoneId, time: null });
    await you.page.clock.setFixedTime(new Date(time));
    await you.store("sudoku", { "solved:gentle": { "/7": result(60) } });
    await you.open("sudoku/#level=gentle&number=7");
    await expect(you.part("finish")).toContainText(`Next daily in ${left}.`);
  });
}

test("after the hardest daily, or a numbered puzzle, the next step is a fresh one of that level", async ({
  you,
}) => {
  await solve(you, expert, 90);
  await expect(figures(you)).toHaveText(["Your time 1:30", "Streak 1"]);
  await nextStep(you).click();
  await expect(you.page).toHaveURL(/expert&puzzle=/);
  await expect(you.part("finish")).toBeHidden();
  await solve(you, numbered("calcudoku", "expert", 1), 90);
  await expect(nextStep(you)).toHaveAttribute("href", "#level=expert&mode=fresh");
});

test("a shared link tells the friend the time to beat, and their finish compares it", async ({ player }) => {
  const you = await player(CLIPBOARD);
  await solve(you, easy, 247);
  await you.button("Share").click();
  await you.says("Copied");
  const [site, words, link] = (await you.clipboard()).split("\n");
  expect([site, words]).toEqual(["Daily Puzzles", "Calcudoku · Easy · Mar 10: solved in 4:07 with no help."]);

  const friend = await (await player()).open(`${link.slice(you.url.length)}).`);
  await friend.says("The time to beat is 4:07.");
  await expect(friend.page).toHaveURL(you.url + easy.path);
  await solve(friend, easy, 200);
  await expect(figures(friend)).toHaveText(["Your time 3:20", "To beat 4:07", "Streak 1"]);
  await expect(friend.part("finish")).toContainText("You beat the time!");

  await friend.open(`${expert.path}&beat=<b>`);
  await friend.says("Put 1 to 7");
});
