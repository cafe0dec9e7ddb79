// Makes a sheet's puzzles: all different, and none of them the bank's.

/** @import {FreshPuzzle} from "../fresh/seeds.js" */
/** @import {Game} from "../types.js" */
/** @import {Offer} from "./form.js" */
import { makeUntil } from "../fresh/order.js";
import { loadData } from "../site/download.js";

/** Small grids with few operations run out. */
const MOST_REPEATS_IN_A_ROW = 300;
/** An owner's operations may not allow a level at another size, and the generator would try for ever. */
const LONGEST_WAIT_MS = 30_000;

/** The reason with which the making is given up. */
export const TOO_RARE = "too rare";

/** @typedef {{text: string, solution: string}} Solved */

/** @type {(game: Game, size: number) => Promise<number[]>} */
async function bankedFingerprints(game, size) {
  const byLevel = await loadData(`${game.id}/fresh`);
  return game.levels.filter((level) => level.size === size).flatMap(({ id }) => byLevel[id].banked);
}

/**
 * Resolves to fewer if it is stopped, or if no more can be found. Rejects with `NotLoaded`.
 * @param {{game: Game, offer: Offer, count: number}} wanted
 * @param {(made: number) => void} onProgress
 * @param {AbortController} making Aborting it stops the work, and it is aborted if the wait is too long.
 */
export async function makePuzzles({ game, offer, count }, onProgress, making) {
  /** @type {Solved[]} */
  const puzzles = [];
  const stopped = new Promise((resolve) => making.signal.addEventListener("abort", () => resolve([])));
  const known = new Set(await Promise.race([bankedFingerprints(game, offer.size), stopped]));
  const startWait = () => setTimeout(() => making.abort(TOO_RARE), LONGEST_WAIT_MS);
  let wait = startWait();
  let repeats = 0;

  /** @param {FreshPuzzle} fresh */
  function take({ puzzle, solution, fingerprint }) {
    if (known.has(fingerprint)) {
      if (++repeats === MOST_REPEATS_IN_A_ROW) making.abort(TOO_RARE);
      return false;
    }
    known.add(fingerprint);
    puzzles.push({ text: puzzle, solution });
    onProgress(puzzles.length);
    clearTimeout(wait);
    wait = startWait();
    repeats = 0;
    return puzzles.length === count;
  }

  try {
    await makeUntil({ game: game.id, recipe: offer.recipe }, take, making.signal);
  } catch (error) {
    if (!making.signal.aborted) throw error;
  } finally {
    clearTimeout(wait);
  }
  return puzzles;
}
