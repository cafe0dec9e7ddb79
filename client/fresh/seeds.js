// Tries seeds in order, as `gridpress generate` does, until one gives a puzzle.

/** @import {Exports} from "../solver/wasm.js" */
/** @import {Analysis} from "../types.js" */
import { callLoaded } from "../solver/wasm.js";

/**
 * @typedef {{game: string, recipe: string, rung?: string}} Order The puzzle must need the rung, if there is one.
 * @typedef {Analysis & {puzzle: string, fingerprint: number}} FreshPuzzle
 */

/** @type {(wasm: Exports, order: Order, firstSeed: bigint) => FreshPuzzle} */
export function firstPuzzle(wasm, { game, recipe, rung }, firstSeed) {
  for (let seed = firstSeed; ; seed = BigInt.asUintN(64, seed + 1n)) {
    const answer = callLoaded(wasm, "fresh", game, `${seed}`, recipe, ...(rung ? [rung] : []));
    if (answer?.puzzle) return answer;
  }
}
