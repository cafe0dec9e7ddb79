// Which puzzle a link means, and where its text is.

/** @import {Choice, Game, Level, Period, Save} from "../types.js" */
import { range } from "../board/digits.js";
import { say } from "../language/words.js";
import { asInLink, idOf } from "../record/ids.js";
import { isBegun, readSave, saves, write } from "../record/storage.js";
import { game, isFramed, site } from "../site/data.js";
import { loadData } from "../site/download.js";
import { addDays, dayNumber, isDate, today, writeDate } from "./days.js";

/** A game left for longer than this does not open in place of today's puzzle. */
const RESUMED_WITHIN_MS = 2 * 86_400_000;

/** @type {(id: string) => Choice} */
export function choiceOf(id) {
  const [level, rest] = id.split("/");
  if (!level) return { level, text: rest };
  if (rest?.startsWith("~")) return { level, digest: rest.slice(1) };
  return isDate(rest) ? { level, date: rest } : { level, number: Number(rest) };
}

/** @param {Choice} choice */
export function linkTo({ level, date, number, text, title, ruleset }) {
  const named = title ? `&${new URLSearchParams({ title })}` : "";
  const worded = ruleset ? `&${new URLSearchParams({ ruleset })}` : "";
  if (text) return `#${level && `level=${level}&`}puzzle=${asInLink(text)}${named}${worded}`;
  if (date) return `#level=${level}&date=${date}`;
  return `#level=${level}&${number ? `number=${number}` : "mode=fresh"}`;
}

/**
 * In a frame, a puzzle from outside the bank is the editor's, and not the player's own.
 * @param {Choice} choice
 */
export function nameOf({ level, date, number, title }) {
  if (title) return title;
  if (date) return writeDate(date, { day: "numeric", month: "short" });
  if (number) return say("number", { number });
  return isFramed ? "" : say(level ? "fresh" : "own");
}

/**
 * "Killer · Easy · No. 4".
 * @param {Choice} choice
 */
export const titleOf = (choice, from = game) =>
  [from.name, levelOf(choice.level, from)?.name, nameOf(choice)].filter(Boolean).join(" · ");

/** @param {string} id */
export const levelOf = (id, from = game) => from.levels.find((level) => level.id === id);

/**
 * The numbers that a player can pick. A level with no practice puzzles offers its dailies, but keeps
 * one that a pin brought for its day.
 * @param {Level} level
 */
export function numbersOnOffer({ practice, dailies, heldBack }) {
  const numbers = range(practice || dailies).map((index) => index + 1);
  const hasHadItsDay = (/** @type {string | null} */ day) => day !== null && day <= today(game);
  return numbers.filter((number) => practice || !(number in heldBack) || hasHadItsDay(heldBack[number]));
}

/** @type {(level?: string) => Choice} */
export const todays = (level = site.pageLevel ?? game.levels[0].id) => ({ level, date: today(game) });

/**
 * A saved game exists even if its level is gone. So does tomorrow's daily, because a friend to the
 * east may have sent it.
 * @param {Choice} choice
 */
export function exists(choice) {
  const { date, number = 0 } = choice;
  const level = levelOf(choice.level);
  if (readSave(game, idOf(choice))) return true;
  if (!level) return false;
  return date ? isDate(date) && date <= addDays(today(game), 1) : numbersOnOffer(level).includes(number);
}

/**
 * The games that are begun and not finished, the latest first.
 * @param {Game} game
 * @returns {{id: string, save: Save, choice: Choice}[]}
 */
export function unfinished(game) {
  const begun = saves(game).filter(({ save }) => isBegun(save));
  // An entry whose name is not a puzzle's could never be opened.
  return begun
    .map(({ id, save }) => {
      const choice = choiceOf(id);
      if (choice.digest) return { id, save, choice: { level: choice.level, text: save.puzzle } };
      return { id, save, choice: { ...choice, title: save.title } };
    })
    .filter(({ id, choice }) => id === idOf(choice));
}

/**
 * @param {string} hash
 * @returns {Choice | undefined}
 */
export function choose(hash) {
  const { level = "", date, number, puzzle } = Object.fromEntries(new URLSearchParams(hash.slice(1)));
  if (puzzle) return { level: isFramed ? "" : level, text: puzzle };
  if (!level) {
    const [latest] = unfinished(game);
    return latest && Date.now() - latest.save.played < RESUMED_WITHIN_MS ? latest.choice : todays();
  }
  const choice = number ? { level, number: Number(number) } : { level, date: date || today(game) };
  return exists(choice) ? choice : undefined;
}

/**
 * Remembers where a level's practice has got to.
 * @param {Choice} choice
 */
export function rememberOpened({ level, number }) {
  if (number) write(game, `opened:${level}`, number);
}

/**
 * The numbers of its days' puzzles.
 * @param {Period} period
 */
function orderOf({ gaps }) {
  let number = 0;
  return gaps.map((gap) => (number += gap));
}

/**
 * A function from a date to the number of that day's puzzle.
 * @param {Game} game
 * @param {string} level
 * @param {string} [earliest] The first date that it will be given, if that is known.
 * @returns {Promise<(date: string) => number>}
 */
export async function rotation(game, level, earliest = "") {
  const last = game.lastPeriods[level];
  /** @type {Period[]} */
  const stored = last.from <= earliest ? [last] : (await loadData(`${game.id}/rotation`))[level];
  const periods = stored.map((period) => ({ from: period.from, order: orderOf(period) }));
  return (date) => {
    const { from, order } = periods.findLast((period) => period.from <= date) ?? periods[0];
    // `at` counts back from the end for the days before the first period's start.
    return order.at((dayNumber(date) - dayNumber(from)) % order.length) ?? 1;
  };
}

/**
 * Dailies are filed in the order of their days, from No. 1 on. Those that pins brought come last.
 * @type {(game: Game, level: string, number: number) => number}
 */
function placeOfDaily(game, level, number) {
  const order = orderOf(game.lastPeriods[level]);
  const first = order.indexOf(1);
  const reserved = Object.keys(levelOf(level, game)?.heldBack ?? {}).map(Number);
  return [...order.slice(first), ...order.slice(0, first), ...reserved].indexOf(number);
}

/**
 * A saved game has its own copy of its puzzle, so no change to the bank can take it away.
 * @type {(game: Game, choice: Choice) => Promise<{text: string, effort?: number}>}
 */
export async function entryOf(game, choice) {
  const { level, date, number = 0 } = choice;
  const save = readSave(game, idOf(choice));
  if (save) return { text: save.puzzle, effort: save.effort };
  const wanted = date ? (await rotation(game, level, date))(date) : number;
  const { puzzlesPerFile } = game;
  const pool = !date && levelOf(level, game)?.practice ? "practice" : "daily";
  const place = pool === "daily" ? placeOfDaily(game, level, wanted) : wanted - 1;
  const { puzzles } = await loadData(`${game.id}/${level}/${pool}-${Math.floor(place / puzzlesPerFile)}`);
  const [text, effort] = puzzles[place % puzzlesPerFile];
  return { text, effort };
}
