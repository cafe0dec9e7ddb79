// Works out which techniques the player's solved puzzles needed, for the record.

/** @import {Game} from "../types.js" */
import { NotLoaded } from "../site/download.js";
import { analyseWithin } from "../solver/upper.js";
import { solve } from "../solver/wasm.js";
import { readTechniques, storeTechniques } from "./techniques.js";

/** Nobody waits for this, so it must not drain a battery. */
const LONGEST_ANALYSIS_MS = 60_000;

/** The texts of the puzzles that are being analysed, since a finish is drawn several times. @type {Set<string>} */
const inHand = new Set();

/**
 * A puzzle that is past the limit on work, or damaged, has none.
 * @type {(game: Game, text: string) => Promise<string[]>}
 */
async function rungsNeeded(game, text) {
  const puzzle = { game: game.id, text };
  try {
    // With rules, even the standard ladder may take too long for the page's own thread.
    const standard = game.hasRules ? undefined : await solve(puzzle);
    const analysis = standard ?? (await analyseWithin(puzzle, LONGEST_ANALYSIS_MS));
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
      const needed = await rungsNeeded(game, text);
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
