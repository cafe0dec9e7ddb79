// Has a worker make puzzles of one kind, for as long as they are wanted.

/** @import {FreshPuzzle, Order} from "./seeds.js" */
import { assets } from "../site/addresses.js";
import { NotLoaded } from "../site/download.js";
import { moduleFor } from "../solver/modules.js";

/**
 * Resolves to the first puzzle for which `isEnough` is true. Rejects with `NotLoaded`, or with the signal's reason.
 * @type {(order: Order, isEnough: (fresh: FreshPuzzle) => boolean, signal: AbortSignal) => Promise<FreshPuzzle>}
 */
export async function makeUntil(order, isEnough, signal) {
  signal.throwIfAborted();
  const worker = startWorker();
  const request = { module: moduleFor("upper", order.game), order };
  return new Promise((resolve, reject) => {
    const fail = () => reject(new NotLoaded("the generator"));
    signal.addEventListener("abort", () => reject(signal.reason));
    worker.onerror = fail;
    worker.onmessage = ({ data: fresh }) => {
      if (!fresh) fail();
      else if (isEnough(fresh)) resolve(fresh);
      else worker.postMessage(request);
    };
    worker.postMessage(request);
  }).finally(() => worker.terminate());
}

function startWorker() {
  try {
    return new Worker(new URL("js/workers/fresh.js", assets), { type: "module" });
  } catch (error) {
    throw new NotLoaded(`${error}`);
  }
}
