// What a player's results add up to. Nothing here is stored: it is all derived.

/** @import {Choice, Game, Level, Result} from "../types.js" */
import { choiceOf, levelOf, rotation } from "../game/catalogue.js";
import { addDays, dayNumber, today, zoneOf } from "../game/days.js";
import { idOf } from "./ids.js";
import { medianOf } from "./median.js";
import { isBegun, names, read, readResult, readSave, resultFrom } from "./storage.js";

/** @typedef {{id: string, choice: Choice, result: Result}} Solved */

/** Flying this far east, in minutes, crosses the date line and can skip a whole date. */
const DATE_LINE_JUMP = 12 * 60;

/**
 * @param {Game} game
 * @param {string} [level] If only one level's are wanted.
 * @returns {Solved[]}
 */
export function results(game, level) {
  const entries = names(game, "solved:").filter(
    (start) => level === undefined || start.split("/")[0] === level,
  );
  return entries.flatMap((start) =>
    Object.entries(read(game, `solved:${start}`) ?? {}).flatMap(([end, row]) => {
      const id = start + end;
      const result = resultFrom(row);
      return result ? [{ id, choice: choiceOf(id), result }] : [];
    }),
  );
}

/**
 * A level's results in the order of solving, each with its grid's place in the bank.
 * @type {(game: Game, id: string) => Promise<(Solved & {grid: string, dailyNumber?: number})[]>}
 */
async function gridsSolved(game, id) {
  const solved = results(game, id).sort((a, b) => a.result.minute - b.result.minute);
  const level = levelOf(id, game);
  const [earliest] = solved.flatMap(({ choice }) => choice.date ?? []).sort();
  const numberOn = level && earliest ? await rotation(game, id, earliest) : undefined;
  const numbered = level?.practice ? "practice" : "daily";
  return solved.map((each) => {
    const { date, number } = each.choice;
    const dailyNumber = date ? numberOn?.(date) : undefined;
    if (dailyNumber) return { ...each, dailyNumber, grid: `daily ${dailyNumber}` };
    return { ...each, grid: number ? `${numbered} ${number}` : each.id };
  });
}

/**
 * Only unassisted games have times, and only of a grid that is new to the player. A daily that has come
 * round again is new enough.
 * @param {Game} game
 * @param {string} level
 * @param {string} [untimedId] A game whose time is to be compared with the rest, and so is left out.
 * @returns {Promise<{solved: number, repeats: string[], timed: Result[], best?: number, median?: number}>}
 */
export async function levelRecord(game, level, untimedId) {
  const solved = await gridsSolved(game, level);
  const met = new Set();
  /** The grids that were last met by number, or from the calendar. */
  const picked = new Set();
  /** @type {string[]} */
  const repeats = [];
  const timed = [];
  for (const { id, choice, result, grid } of solved) {
    const isDaysOwn = choice.date && !result.late;
    if ((isDaysOwn ? picked : met).has(grid)) repeats.push(id);
    else if (!result.assisted && id !== untimedId) timed.push(result);
    met.add(grid);
    if (isDaysOwn) picked.delete(grid);
    else picked.add(grid);
  }
  const times = timed.map(({ seconds }) => seconds).sort((a, b) => a - b);
  return { solved: solved.length, repeats, timed, best: times[0], median: medianOf(times) };
}

/**
 * One for each daily that was solved in time, at any level.
 * @param {Game} game
 */
export const daysOfStreaks = (game) =>
  results(game).flatMap(({ choice: { date }, result: { late, zone } }) =>
    date && !late ? [{ date, zone }] : [],
  );

/** @param {Game} game */
export function streaks(game) {
  const days = daysOfStreaks(game).map(({ date, zone }) => ({ day: dayNumber(date), zone, adds: 1 }));
  // While yesterday's daily can still be finished, it holds the run together, and adds nothing to it.
  const yesterday = addDays(today(game), -1);
  const isYesterdayOpen = game.levels.some(({ id: level }) => {
    const id = idOf({ level, date: yesterday });
    return readSave(game, id)?.late === false && !readResult(game, id);
  });
  if (isYesterdayOpen && !days.some(({ day }) => day === dayNumber(yesterday)))
    days.push({ day: dayNumber(yesterday), zone: zoneOf(game), adds: 0 });
  days.sort((a, b) => a.day - b.day || a.zone - b.zone);

  let run = 0;
  let longest = 0;
  let last = { day: -Infinity, zone: 0 };
  const follows = (/** @type {typeof last} */ next) =>
    next.day - last.day <= (next.zone - last.zone >= DATE_LINE_JUMP ? 2 : 1);
  for (const next of days) {
    if (next.day !== last.day) run = (follows(next) ? run : 0) + next.adds;
    longest = Math.max(longest, run);
    last = next;
  }
  return { current: follows({ day: dayNumber(today(game)), zone: zoneOf(game) }) ? run : 0, longest };
}

/**
 * Where a level's numbered puzzles are its dailies, solving one on its day counts for its number too.
 * @type {(game: Game, level: Level) => Promise<Set<number>>}
 */
export async function numbersSolvedAsDailies(game, level) {
  if (level.practice) return new Set();
  return new Set((await gridsSolved(game, level.id)).flatMap(({ dailyNumber }) => dailyNumber ?? []));
}

/** @type {(game: Game, id: string) => "solved" | "late" | "begun" | undefined} */
export function progress(game, id) {
  const result = readResult(game, id);
  const save = readSave(game, id);
  if (result) return result.late ? "late" : "solved";
  return save && isBegun(save) ? "begun" : undefined;
}
