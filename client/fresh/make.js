// Makes a puzzle that is new to the bank and to the player, in a worker.

/** @import {FreshPuzzle} from "./seeds.js" */
import { progress } from "../record/record.js";
import { idOf } from "../record/ids.js";
import { game } from "../site/data.js";
import { loadData } from "../site/download.js";
import { makeUntil } from "./order.js";

/** @type {(level: string) => Promise<{recipe: string, banked: number[]}>} */
export const loadRecipe = async (level) => (await loadData(`${game.id}/fresh`))[level];

/**
 * A level of small grids has few enough puzzles for one to come up twice.
 * @type {(level: string, fresh: FreshPuzzle) => boolean}
 */
export const isUnplayed = (level, { puzzle }) => !progress(game, idOf({ level, text: puzzle }));

/**
 * Rejects with `NotLoaded`, or with the signal's reason.
 * @type {(level: string, rung: string | undefined, signal: AbortSignal) => Promise<FreshPuzzle>}
 */
export async function makePuzzle(level, rung, signal) {
  const { recipe, banked } = await loadRecipe(level);
  const isNew = (/** @type {FreshPuzzle} */ fresh) =>
    !banked.includes(fresh.fingerprint) && isUnplayed(level, fresh);
  return makeUntil({ game: game.id, recipe, rung }, isNew, signal);
}
