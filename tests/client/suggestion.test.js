// The rules of the progress page's suggestion, and its reasons in words.

import assert from "node:assert/strict";
import { test } from "@playwright/test";
import { client } from "./support/client.js";

const [NOW, DAY] = [30_000_000, 24 * 60];
const SINGLES = ["hidden-single", "naked-single"];

const solved = (level, needed = SINGLES, hinted = []) => ({
  level,
  isSolved: true,
  isAssisted: hinted.length > 0,
  hinted,
  needed,
  managed: needed.filter((rung) => !hinted.includes(rung)),
});
const hinted = (...rungs) => solved("tough", [...SINGLES, ...rungs], rungs);
const [POINTING, CLEAN, MANAGED] = [hinted("pointing"), solved("tough"), solved("tough", ["pointing"])];
const OLD = { ...solved("tough", []), hinted: ["?"] };
const GIVEN_UP = { ...solved("tough", [], ["pointing"]), isSolved: false };

let page;
test.beforeAll(async () => {
  page = await client("sudoku")("progress/suggestion", "progress/suggestion-card");
});

/** Each game's plays are a day apart, the latest first. */
function suggestionAfter(playsByGame, { daysAgo = 0, ...more } = {}) {
  const histories = page.site.games.map((game) => {
    const plays = (playsByGame[game.id] ?? []).map((play, index) => ({
      minute: NOW - (daysAgo + index) * DAY,
      ...play,
    }));
    return { game, plays, met: [], hinted: [], drills: {}, ...more };
  });
  return page.suggest(histories, NOW);
}
const after = (plays, more) => suggestionAfter({ sudoku: plays }, more);
const reasonAfter = (plays, more) => page.plainText(page.reasonFor(after(plays, more)));

test("the reason counts the level's last five puzzles, and no others", () => {
  const hint = "You took a hint for Pointing in";
  for (const [plays, reason] of [
    [[POINTING], "your last Tough puzzle."],
    [[GIVEN_UP, POINTING], "each of your last 2 Tough puzzles."],
    [[CLEAN, solved("gentle"), POINTING], "1 of your last 2 Tough puzzles."],
    [[POINTING, CLEAN, ...Array(6).fill(POINTING)], "4 of your last 5 Tough puzzles."],
  ])
    assert.equal(reasonAfter(plays), `${hint} ${reason}`);
  assert.notEqual(after([...Array(5).fill(CLEAN), POINTING]).rule, "hinted");
});

test("no count takes in a puzzle whose hints are not known", () => {
  assert.match(reasonAfter([CLEAN, POINTING, OLD, POINTING]), /1 of your last 2 /);
  assert.match(reasonAfter([POINTING, hinted("pointing", "?"), OLD]), /each of your last 2 /);
  assert.notEqual(after([OLD, POINTING]).rule, "hinted");
});

test("the technique hinted most wins, then the latest, then the hardest", () => {
  assert.equal(after([hinted("claiming"), POINTING, POINTING]).rung, "pointing");
  assert.equal(after([hinted("naked-pair"), POINTING]).rung, "naked-pair");
  assert.equal(after([hinted("hidden-single", "pointing")]).rung, "pointing");
  const killer = Array(2).fill(solved("easy", ["rule-of-45"], ["rule-of-45"]));
  const { game, rung } = suggestionAfter({ sudoku: [POINTING], killer });
  assert.deepEqual([game.id, rung], ["killer", "rule-of-45"]);
});

test("a technique is dropped once it is managed twice, at any level, or after a month", () => {
  const earlier = [POINTING, POINTING, POINTING];
  assert.equal(after([MANAGED, CLEAN, ...earlier]).rule, "hinted");
  assert.equal(after([POINTING, MANAGED, MANAGED]).rule, "hinted");
  assert.notEqual(after([MANAGED, { ...MANAGED, level: "" }, ...earlier]).rule, "hinted");
  assert.equal(after(earlier, { daysAgo: 30 }).rule, "hinted");
  assert.notEqual(after(earlier, { daysAgo: 31 }).rule, "hinted");
});

test("a run without help leads to the next level, and a technique of it that has not been met", () => {
  const plays = [solved("gentle"), CLEAN, CLEAN, OLD, { ...CLEAN, isAssisted: true }];
  const { toPlay, rung } = after(plays, { met: ["x-wing"] });
  assert.deepEqual([toPlay.id, rung], ["fiendish", "swordfish"]);
  assert.equal(reasonAfter(plays), "You needed no help in the last 3 Tough puzzles that you solved.");
  for (const others of [
    [CLEAN, CLEAN],
    [{ ...GIVEN_UP, hinted: [] }, ...plays],
    [solved("fiendish"), ...plays],
    Array(5).fill(solved("extreme")),
  ])
    assert.notEqual(after(others).rule, "step_up");
});

test("a variant's levels are kinds, so no run leads from one to another", () => {
  const { rule, game, level } = suggestionAfter({ variant: Array(5).fill(solved("jigsaw")) });
  assert.deepEqual([rule, game.id, level.id], ["keep_going", "variant", "jigsaw"]);
});

test("otherwise it is the last puzzle's hardest technique, until that is drilled, and then to play on", () => {
  assert.equal(after([MANAGED]).rung, "pointing");
  assert.match(reasonAfter([MANAGED]), /hardest technique in the last Tough puzzle that you solved/);
  const drills = { pointing: [1, 1, 1, 1, 1] };
  assert.equal(after([MANAGED], { drills }).toPlay.id, "tough");
  assert.equal(reasonAfter([MANAGED], { drills }), "You have solved 1 puzzle so far.");
  const unlisted = [solved("", SINGLES, SINGLES), solved("a-level-that-is-gone", SINGLES, SINGLES)];
  assert.equal(reasonAfter(unlisted), "You have solved 2 puzzles so far.");
});

test("a new player starts at the first lesson that is not finished", () => {
  const { rule, game, rung } = after([]);
  assert.deepEqual([rule, game.id, rung], ["first", "sudoku", "full-house"]);
  assert.equal(
    after([], { drills: { "full-house": [1, 1], "hidden-single": [1, 0] } }).rung,
    "hidden-single",
  );
});
