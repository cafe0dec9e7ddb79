// Makes a puzzle that is new to the bank and to the player, in a worker.

/** @import {FreshPuzzle} from "./seeds.js" */
import { idOf } from "../game/catalogue.js";
import { progress } from "../record/record.js";
import { assets } from "../site/addresses.js";
import { game } from "../site/data.js";
import { NotLoaded, loadData } from "../site/download.js";

/** @type {(level: string) => Promise<{recipe: string, banked: number[]}>} */
export const loadRecipe = (level) => loadData(`${game.id}/${level}/fresh`);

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
  signal.throwIfAborted();
  const worker = startWorker();
  const ask = () => worker.postMessage({ game: game.id, recipe, rung });
  return new Promise((resolve, reject) => {
    const fail = () => reject(new NotLoaded("the generator"));
    signal.addEventListener("abort", () => reject(signal.reason));
    worker.onerror = fail;
    worker.onmessage = ({ data: fresh }) => {
      if (!fresh) fail();
      else if (!banked.includes(fresh.fingerprint) && isUnplayed(level, fresh)) resolve(fresh);
      else ask();
    };
    ask();
  }).finally(() => worker.terminate());
}

function startWorker() {
  try {
    return new Worker(new URL("js/workers/fresh.js", assets), { type: "module" });
  } catch (error) {
    throw new NotLoaded(`${error}`);
  }
}
