// Works out which techniques the player's solved puzzles needed, for the record.

/** @import {Game, Named} from "../types.js" */
import { NotLoaded } from "../site/download.js";
import * as upper from "../solver/upper.js";
import { solve } from "../solver/wasm.js";
import { readTechniques, storeTechniques } from "./techniques.js";

/** The texts of the puzzles that are being analysed, since a finish is drawn several times. @type {Set<string>} */
const inHand = new Set();

/**
 * A puzzle that is past the limit on work, or damaged, has none.
 * @param {Named} puzzle
 */
async function rungsNeeded(puzzle) {
  try {
    const analysis = (await solve(puzzle)) ?? (await upper.analyse(puzzle));
    return Object.keys(analysis?.rungs ?? {});
  } catch (error) {
    if (error instanceof SyntaxError) return [];
    throw error;
  }
}

/**
 * The hints are stored at once. If a solver does not load, the rest waits for the next call. It resolves to
 * whether any puzzle was analysed.
 * @param {Game} game
 */
export async function recordTechniques(game) {
  storeTechniques(game);
  let hasAnalysed = false;
  for (const { id, puzzle: text } of readTechniques(game).latest) {
    if (!text || inHand.has(text)) continue;
    inHand.add(text);
    try {
      const needed = await rungsNeeded({ game: game.id, text });
      // The player may have had their record forgotten meanwhile.
      const solved = readTechniques(game).latest.find((each) => each.id === id);
      if (solved) storeTechniques(game, { latest: [{ ...solved, needed }] });
      hasAnalysed = true;
    } catch (error) {
      if (!(error instanceof NotLoaded)) throw error;
    } finally {
      inHand.delete(text);
    }
  }
  return hasAnalysed;
}
