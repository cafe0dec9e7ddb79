// How long the player takes for each minute of effort. It is stored, so that a page need not read the record to start.

import { levelOf } from "../game/catalogue.js";
import { isInMinutes } from "../game/estimate.js";
import { game } from "../site/data.js";
import { medianOf } from "./median.js";
import { levelRecord } from "./record.js";
import { read, write } from "./storage.js";

const FEWEST_SOLVES = 3;
/** Only the latest count, since people get quicker. */
const MOST_SOLVES = 11;

/**
 * The level's pace also serves any level that has none, and the player's own puzzles.
 * @param {string} id
 */
export async function notePace(id) {
  const level = levelOf(id);
  if (!level || !isInMinutes(level.size)) return;
  const latest = (await levelRecord(game, id)).timed.slice(-MOST_SOLVES);
  const usual = medianOf(latest.map(({ seconds }) => seconds));
  if (!usual || latest.length < FEWEST_SOLVES) return;
  const pace = Number((usual / 60 / level.efforts.usual).toPrecision(3));
  write(game, "pace", { ...pacesFrom(read(game, "pace")), [id]: pace, "": pace });
}

/**
 * What is usable in a value from storage or a file.
 * @type {(value: unknown) => Record<string, number>}
 */
export const pacesFrom = (value) =>
  Object.fromEntries(Object.entries(value ?? {}).filter(([, pace]) => Number.isFinite(pace) && pace > 0));
