// When to remind a player to keep a copy of their record. The entry `copied` is under the first game.

import { site } from "../site/data.js";
import { names, read, resultFrom, write } from "./storage.js";

const WORTH_A_COPY = 30;
const DAY_MS = 86_400_000;
const QUIET_DAYS_AFTER_A_COPY = 30;
const QUIET_DAYS_AFTER_NOT_NOW = 90;

export function countSolved() {
  const rows = site.games.flatMap((game) =>
    names(game, "solved:").flatMap((start) => Object.values(read(game, `solved:${start}`) ?? {})),
  );
  return rows.filter(resultFrom).length;
}

/** @returns {{solved: number, quietUntil: number}} */
function lastCopy() {
  const { solved, quietUntil } = read(site.games[0], "copied") ?? {};
  return [solved, quietUntil].every(Number.isFinite) ? { solved, quietUntil } : { solved: 0, quietUntil: 0 };
}

/** @param {Partial<ReturnType<typeof lastCopy>>} changes */
const change = (changes) => write(site.games[0], "copied", { ...lastCopy(), ...changes });

/** @param {number} days */
const inDays = (days) => Date.now() + days * DAY_MS;

export function noteCopy() {
  change({ solved: countSolved(), quietUntil: inDays(QUIET_DAYS_AFTER_A_COPY) });
}

/**
 * Results that came in a file or a link have a copy there.
 * @param {number} count
 */
export function noteArrivals(count) {
  if (count) change({ solved: lastCopy().solved + count });
}

export function postponeReminder() {
  change({ quietUntil: inDays(QUIET_DAYS_AFTER_NOT_NOW) });
}

/** How many results are in no copy, if it is time to say so, and otherwise 0. */
export function resultsToRemindOf() {
  const { solved, quietUntil } = lastCopy();
  const uncopied = Date.now() < quietUntil ? 0 : countSolved() - solved;
  return uncopied >= WORTH_A_COPY ? uncopied : 0;
}
