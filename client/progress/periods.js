// A level's results by the week, or by the month once they span over a year. Days are counted from 1970.

/** @import {Result} from "../types.js" */
import { addDays, dayNumber } from "../game/days.js";
import { medianOf } from "../record/median.js";

/**
 * @typedef {{day: number, result: Result}} Dated
 * @typedef {"week" | "month"} Unit
 * @typedef {{start: number, end: number, solved: number, timed: Dated[], median?: number, best?: number}} Period
 *   `end` is the next one's `start`.
 */

const MINUTES_IN_A_DAY = 24 * 60;
const MOST_DAYS_BY_THE_WEEK = 366;
/** The first of January 1970 was a Thursday. */
const A_MONDAY = -3;
/** An imported result may have any number for its minute. */
const LAST_DAY = dayNumber("9000-01-01");

/** @param {number} day */
export const dateOf = (day) => addDays("1970-01-01", day);

/**
 * Each result with the day that the game's clock showed when it was solved, in order.
 * @type {(results: Result[]) => Dated[]}
 */
export const daysOf = (results) =>
  results
    .map((result) => ({ result, day: Math.floor((result.minute + result.zone) / MINUTES_IN_A_DAY) }))
    .filter(({ day }) => day >= 0 && day < LAST_DAY)
    .sort((a, b) => a.day - b.day);

/** @type {(day: number, unit: Unit) => number} */
export const startOf = (day, unit) =>
  unit === "week" ? day - ((day - A_MONDAY) % 7) : dayNumber(`${dateOf(day).slice(0, -2)}01`);

/** @type {(start: number, unit: Unit) => number} */
export const nextStart = (start, unit) => startOf(start + (unit === "week" ? 7 : 31), unit);

/**
 * Only the periods that have a result, from the earliest.
 * @param {Result[]} solved
 * @param {Result[]} timed Those of them whose times count.
 * @returns {{unit: Unit, periods: Period[]}}
 */
export function periodsOf(solved, timed) {
  const days = daysOf(solved).map(({ day }) => day);
  const unit = days[days.length - 1] - days[0] > MOST_DAYS_BY_THE_WEEK ? "month" : "week";
  /** @type {Period[]} */
  const periods = [];
  for (const day of days) {
    if (day >= (periods.at(-1)?.end ?? -Infinity)) {
      const start = startOf(day, unit);
      periods.push({ start, end: nextStart(start, unit), solved: 0, timed: [] });
    }
    periods[periods.length - 1].solved += 1;
  }
  for (const each of daysOf(timed)) periods.find(({ end }) => each.day < end)?.timed.push(each);
  for (const period of periods) {
    const times = period.timed.map(({ result }) => result.seconds).sort((a, b) => a - b);
    Object.assign(period, { best: times[0], median: medianOf(times) });
  }
  return { unit, periods };
}

const MOST_COMPARED = 10;
const FEWEST_COMPARED = 3;

/**
 * The medians of the first few values and of as many of the last, if there are enough for both.
 * @param {number[]} values
 */
export function firstAndLast(values) {
  const count = Math.min(MOST_COMPARED, Math.floor(values.length / 2));
  if (count < FEWEST_COMPARED) return undefined;
  return { count, first: medianOf(values.slice(0, count)) ?? 0, last: medianOf(values.slice(-count)) ?? 0 };
}
