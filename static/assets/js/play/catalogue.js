// Which puzzle a link means, and where its text is.

/** @import {Choice, Game, Level} from "../types.js" */
import { addDays, dayNumber, isDate, today } from "./days.js";
import { game, loadData, site } from "./page.js";
import { range } from "./puzzle.js";
import { isBegun, readResult, readSave, saves } from "./storage.js";

/**
 * The name that its save and its result are stored under.
 * @param {Choice} choice
 */
export const idOf = (choice) => `${choice.level}/${choice.date ?? choice.number ?? choice.text}`;

/** @type {(id: string) => Choice} */
export function choiceOf(id) {
  const [level, rest] = id.split("/");
  return level ? (isDate(rest) ? { level, date: rest } : { level, number: +rest }) : { level, text: rest };
}

/** @param {Choice} choice */
export const linkTo = ({ level, date, number, text }) =>
  text ? `#puzzle=${text}` : `#level=${level}&${date ? `date=${date}` : `number=${number}`}`;

/** @param {string} id */
export const levelOf = (id) => game.levels.find((level) => level.id === id);

/**
 * A level with no practice puzzles lets its dailies be picked by number.
 * @param {Level} level
 */
export const numberedCount = (level) => level.practice || level.dailies;

/** @type {(level?: string) => Choice} */
export const todays = (level = game.levels[0].id) => ({ level, date: today(game) });

/**
 * Tomorrow's daily is allowed, because a friend to the east may have sent it.
 * @param {Choice} choice
 */
function exists({ level: id, date, number = 0, text }) {
  const level = levelOf(id);
  if (!level) return !!text;
  return date
    ? isDate(date) && date <= addDays(today(game), 1)
    : Number.isInteger(number) && number > 0 && number <= numberedCount(level);
}

/**
 * @param {string} hash
 * @returns {Choice | undefined}
 */
export function choose(hash) {
  const { level, date, number, mode, puzzle } = Object.fromEntries(new URLSearchParams(hash.slice(1)));
  if (puzzle) return { level: "", text: puzzle };
  const begun = () =>
    saves(game)
      .filter(({ save }) => isBegun(save))
      .map(({ id }) => choiceOf(id))
      .filter(exists);
  if (!level) return begun()[0] ?? todays();
  if (mode) return begun().find((choice) => choice.level === level && choice.number) ?? freshPractice(level);
  return [number ? { level, number: +number } : date ? { level, date } : todays(level)].find(exists);
}

/**
 * A numbered puzzle not yet played, or else the one played longest ago.
 * @type {(id: string, except?: number) => Choice | undefined}
 */
export function freshPractice(id, except) {
  const level = levelOf(id);
  const choices = range(level ? numberedCount(level) : 0).map((index) => {
    const choice = { level: id, number: index + 1 };
    const played =
      readSave(game, idOf(choice))?.played ?? (readResult(game, idOf(choice))?.minute ?? 0) * 60_000;
    return { choice, played: choice.number === except ? Infinity : played };
  });
  return choices.sort((a, b) => a.played - b.played)[0]?.choice;
}

/**
 * A function from a date to the number of that day's puzzle.
 * @type {(game: Game, level: string) => Promise<(date: string) => number>}
 */
export async function rotation(game, level) {
  /** @type {{from: string, order: number[]}[]} */
  const periods = await loadData(`${game.id}/${level}/rotation`);
  return (date) => {
    const { from, order } = periods.findLast((period) => period.from <= date) ?? periods[0];
    // `at` counts back from the end for the days before the first period's start.
    return order.at((dayNumber(date) - dayNumber(from)) % order.length) ?? 1;
  };
}

/**
 * The text of one of the bank's puzzles.
 * @param {Choice} choice
 * @returns {Promise<string>}
 */
export async function fetchPuzzle({ level, date, number = 0 }) {
  const index = (date ? (await rotation(game, level))(date) : number) - 1;
  const pool = !date && levelOf(level)?.practice ? "practice" : "daily";
  const texts = await loadData(`${game.id}/${level}/${pool}-${Math.floor(index / site.puzzlesPerFile)}`);
  return texts[index % site.puzzlesPerFile];
}
