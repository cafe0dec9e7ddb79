// Dates are `YYYY-MM-DD`, and are counted on the calendar, where every day has the same length.

/** @import {Game} from "../types.js" */
import { say } from "../language/words.js";
import { site } from "../site/data.js";

const DAY = 86_400_000;

/** @param {string} date */
export const dayNumber = (date) => Date.parse(date) / DAY;

/** @type {(date: string, days: number) => string} */
export const addDays = (date, days) => new Date(Date.parse(date) + days * DAY).toISOString().slice(0, 10);

/** @param {string} text */
export const isDate = (text) =>
  /^\d{4}-\d\d-\d\d$/.test(text) && !isNaN(dayNumber(text)) && addDays(text, 0) === text;

/**
 * For each clock, what writes its offset: "1/31/2027, GMT+01:00".
 * @type {Record<string, Intl.DateTimeFormat>}
 */
const formatters = {};

/**
 * How many minutes the game's clock is ahead of UTC.
 * @param {Game} game
 */
export function zoneOf({ clock }, when = Date.now()) {
  // A page's first formatter is slow to make.
  if (clock === "utc") return 0;
  try {
    if (clock !== "local") {
      const formatter = (formatters[clock] ??= Intl.DateTimeFormat("en", {
        timeZone: clock,
        timeZoneName: "longOffset",
      }));
      const offset = formatter.format(when).split("GMT")[1] || "Z";
      return -Date.parse(`1970-01-01T00:00${offset}`) / 60_000;
    }
  } catch {
    // A browser that is older than the zone's name goes by the player's own.
  }
  return -new Date(when).getTimezoneOffset();
}

/** @param {Game} game */
export const today = (game) => new Date(Date.now() + zoneOf(game) * 60_000).toISOString().slice(0, 10);

/** @type {boolean | undefined} */
let browserHasDates;

/** Chromium has no data for Welsh. It claims to have some for Bosnian, in which January is then "M01". */
const hasDatesInLanguage = () =>
  Intl.DateTimeFormat.supportedLocalesOf(site.locale).length > 0 &&
  !/^M\d/.test(new Date().toLocaleDateString(site.locale, { month: "long" }));

/**
 * By the browser's data for the page's language, or the site's wording, or else in the browser's own language.
 * @type {(date: string, options: Intl.DateTimeFormatOptions) => string}
 */
export function writeDate(date, options) {
  const day = new Date(date);
  const inUtc = { ...options, timeZone: "UTC" };
  browserHasDates ??= hasDatesInLanguage();
  if (browserHasDates) return day.toLocaleDateString(site.locale, inUtc);
  return inSiteWording(day, options) ?? day.toLocaleDateString([], { ...inUtc, calendar: "gregory" });
}

/**
 * Nothing, if the names that it needs are not translated.
 * @type {(date: Date, options: Intl.DateTimeFormatOptions) => string | undefined}
 */
function inSiteWording(date, options) {
  const { months, weekdays } = site.words.dates;
  if (!options.month && !options.dateStyle) return weekdays?.split(",")[(date.getUTCDay() + 6) % 7]?.trim();
  const month = months?.split(",")[date.getUTCMonth()].trim();
  let key = "long";
  if (options.month && !options.year) key = "day_of_month";
  else if (options.month && !options.day) key = "month_of_year";
  return month && say(`dates.${key}`, { day: date.getUTCDate(), month, year: date.getUTCFullYear() });
}

/**
 * 4:07, or 1:04:07.
 * @param {number} seconds
 */
export function writeTime(seconds) {
  const [hours, minutes, rest] = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(Math.floor);
  const padded = (/** @type {number} */ value) => `${value}`.padStart(2, "0");
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(rest)}`;
}
