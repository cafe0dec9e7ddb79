// Gives each fresh puzzle to whoever is waiting for it, or else keeps it ready. One is made at a time.

/** @import {FreshPuzzle} from "./seeds.js" */
import { NotLoaded } from "../site/download.js";
import { isUnplayed, makePuzzle } from "./make.js";
import { isReady, keepReady, takeReady } from "./ready.js";

/** Work that nobody waits for must not drain a battery. */
const LONGEST_UNAWAITED_MS = 60_000;

/**
 * @typedef {object} Job
 * @property {string} level
 * @property {string} [rung]
 * @property {Promise<FreshPuzzle>} made
 * @property {AbortController} controller
 * @property {AbortSignal} [claim] Until it is aborted, the player is waiting for the puzzle.
 */

/** @type {Job | undefined} */
let current;

/** @param {Job} [job] */
const isAwaited = (job) => !!job?.claim && !job.claim.aborted;

/** @type {(level: string, rung?: string) => Job} */
function start(level, rung) {
  current?.controller.abort();
  const controller = new AbortController();
  const limit = setInterval(() => isAwaited(job) || controller.abort(), LONGEST_UNAWAITED_MS);
  const made = makePuzzle(level, rung, controller.signal).finally(() => {
    clearInterval(limit);
    if (current === job) current = undefined;
  });
  /** @type {Job} */
  const job = { level, rung, made, controller };
  made
    .then((fresh) => isAwaited(job) || keepReady(level, fresh))
    .catch((error) => {
      // A player who is waiting gets the failure from `made`.
      if (!controller.signal.aborted && !(error instanceof NotLoaded)) throw error;
    });
  current = job;
  return job;
}

/** @type {(level: string, rung?: string) => Job | undefined} */
const jobFor = (level, rung) => (current?.level === level && current.rung === rung ? current : undefined);

/**
 * Rejects if there is nowhere to keep a puzzle.
 * @param {string} level
 */
export async function prepare(level) {
  if (jobFor(level) || (await isReady(level))) return;
  if (!jobFor(level) && !isAwaited(current)) start(level);
}

/**
 * Rejects with `NotLoaded` if the generator fails.
 * @param {string} level
 * @param {string | undefined} rung
 * @param {AbortSignal} claim Aborting it leaves a level's puzzle to be finished for next time.
 * @returns {Promise<FreshPuzzle>}
 */
export async function nextPuzzle(level, rung, claim) {
  const ready = rung ? undefined : await takeReady(level).catch(() => undefined);
  if (ready && isUnplayed(level, ready)) return ready;
  claim.throwIfAborted();
  const job = jobFor(level, rung) ?? start(level, rung);
  job.claim = claim;
  if (rung) claim.addEventListener("abort", () => job.controller.abort());
  return job.made;
}

export const stopMaking = () => current?.controller.abort();
