// What can be asked of the upper ladder. It runs in a worker, since one step can take seconds.

/** @import {Layers} from "../board/layers.js" */
/** @import {Analysis, Hint, Named, Puzzle, Step} from "../types.js" */
import { assets } from "../site/addresses.js";
import { NotLoaded } from "../site/download.js";
import { moduleFor } from "./modules.js";
import { rungArguments } from "./standard.js";
import { boardArguments } from "./wasm.js";

/** For the worker's scripts and its module together. The solving itself is limited by work, and not by time. */
const PATIENCE_MS = 20_000;

/**
 * @typedef {{rung: number, candidates: number}} Progress The rung being tried, and the candidates left.
 * @typedef {{signal?: AbortSignal, onProgress?: (progress: Progress) => void}} Watch
 */

/** One that has answered, and has its module ready for the next question. @type {Worker | undefined} */
let idle;

/**
 * Resolves to nothing past the limit on work. Rejects with `NotLoaded`, or with the signal's reason.
 * @type {(request: string[], watch?: Watch) => Promise<any>}
 */
function ask(request, { signal, onProgress } = {}) {
  const worker = idle ?? new Worker(new URL("js/workers/upper.js", assets), { type: "module" });
  idle = undefined;
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => fail(new NotLoaded("timed out")), PATIENCE_MS);
    const stop = () => fail(signal?.reason);
    /** @param {unknown} reason */
    function fail(reason) {
      clearTimeout(timer);
      worker.terminate();
      reject(reason);
    }
    signal?.addEventListener("abort", stop);
    worker.onerror = () => fail(new NotLoaded("the worker"));
    worker.onmessage = ({ data }) => {
      clearTimeout(timer);
      if (data.progress) onProgress?.(data.progress);
      if (data.failure) fail(new NotLoaded(data.failure));
      if (!data.isDone) return;
      signal?.removeEventListener("abort", stop);
      idle?.terminate();
      idle = worker;
      resolve(data.answer);
    };
    worker.postMessage([moduleFor("upper", request[1]), ...request]);
  });
}

/**
 * By search alone, so it has no grade.
 * @type {(puzzle: Named) => Promise<Analysis | undefined>}
 */
export const findSolution = ({ game, text }) => ask(["solution", game, text]);

/** @type {(puzzle: Named, watch?: Watch) => Promise<Analysis | undefined>} */
export const analyse = ({ game, text }, watch) => ask(["grade", game, text], watch);

/** @type {(puzzle: Named, recipe: string) => Promise<boolean>} */
export const isOfKind = async ({ game, text }, recipe) =>
  !!(await ask(["kind", game, text, recipe])).isOfKind;

/**
 * For when the player has no button to stop it. It gives nothing once the time is up.
 * @type {(puzzle: Named, ms: number) => Promise<Analysis | undefined>}
 */
export async function analyseWithin(puzzle, ms) {
  const controller = new AbortController();
  const timer = setTimeout(() => controller.abort(), ms);
  try {
    return await analyse(puzzle, { signal: controller.signal });
  } catch (error) {
    if (controller.signal.aborted) return undefined;
    throw error;
  } finally {
    clearTimeout(timer);
  }
}

/** @type {(puzzle: Named, watch?: Watch) => Promise<{steps: Step[]} | undefined>} */
export const allSteps = ({ game, text }, watch) => ask(["walkthrough", game, text], watch);

/** @type {(puzzle: Puzzle, step: Step) => Promise<{steps: Step[]} | undefined>} */
export const instancesLike = (puzzle, step) => ask(["instances", ...rungArguments(puzzle, step)]);

/**
 * @type {(puzzle: Named, board: Pick<Layers, "digits" | "struck" | "removed">, solution: string, watch?: Watch) =>
 *   Promise<Hint | undefined>}
 */
export const findHint = ({ game, text }, board, solution, watch) =>
  ask(["hint", game, text, ...boardArguments(board), solution], watch);
