// The puzzles that the copy has. A bank may be of any size, so those are each level's dailies for the months
// round today, and its first practice puzzles.

/** @import {Period, Pool} from "./release.js" */
import { folder, pools, puzzlesPerPack } from "./release.js";

/** A pool of about a year's puzzles is kept whole. */
const LARGEST_WHOLE_POOL = 400;
/** Of each larger one. */
const PUZZLES_KEPT = 250;
const DAYS_BEFORE_TODAY = 50;
const DAY = 86_400_000;

/** @type {(first: number, count: number) => number[]} */
const numbersFrom = (first, count) => Array.from({ length: count }, (_, index) => first + index);

/**
 * Where a day's puzzle is in its pool. The first period also runs backwards.
 * @type {(periods: Period[], day: number) => number}
 */
function placeOn(periods, day) {
  const { from, stretches } = periods.findLast((period) => period.from <= day) ?? periods[0];
  const cycle = stretches.reduce((sum, [, length]) => sum + length, 0);
  let days = (((day - from) % cycle) + cycle) % cycle;
  let stretch = 0;
  while (days >= stretches[stretch][1]) days -= stretches[stretch++][1];
  return stretches[stretch][0] + days;
}

/** @param {Pool} pool */
function placesKept({ count, periods }) {
  if (count <= LARGEST_WHOLE_POOL) return numbersFrom(0, count);
  if (!periods.length) return numbersFrom(0, PUZZLES_KEPT);
  const days = numbersFrom(Math.floor(Date.now() / DAY) - DAYS_BEFORE_TODAY, PUZZLES_KEPT);
  return days.map((day) => placeOn(periods, day));
}

/**
 * The files of a pool that have these places.
 * @type {(name: string, places: number[]) => string[]}
 */
function filesWith(name, places) {
  const { count, perFile } = pools[name];
  const indexes = new Set(
    places.filter((place) => place < count).map((place) => Math.floor(place / perFile)),
  );
  return [...indexes].map((index) => `${folder}${name}-${index}.json`);
}

export const puzzlePaths = () =>
  Object.entries(pools).flatMap(([name, pool]) => filesWith(name, placesKept(pool)));

/**
 * The packs that have any of those, and the paths in each. One has the same places of every pool of a kind.
 * @returns {Record<string, string[]>}
 */
export function puzzlePacks() {
  /** @type {Record<string, string[]>} */
  const packs = {};
  for (const pool of Object.values(pools)) {
    const alike = Object.keys(pools).filter((name) => pools[name].kind === pool.kind);
    for (const index of new Set(placesKept(pool).map((place) => Math.floor(place / puzzlesPerPack)))) {
      const places = numbersFrom(index * puzzlesPerPack, puzzlesPerPack);
      packs[`${folder}packs/${pool.kind}-${index}.json`] ??= alike.flatMap((name) => filesWith(name, places));
    }
  }
  return packs;
}

/**
 * Nothing, unless it is a file of puzzles.
 * @type {(path: string) => Pool | undefined}
 */
export const poolOf = (path) =>
  path.startsWith(`${folder}data/`) ? pools[path.slice(folder.length).replace(/-\d+\.json$/, "")] : undefined;
