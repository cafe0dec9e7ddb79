// Anyone can write a link, so its puzzle must be like its level's before it counts in that level's record.

/** @import {Analysis} from "../types.js" */
import { levelOf } from "../game/catalogue.js";
import { idOf } from "../record/ids.js";
import { readResult } from "../record/storage.js";
import { game } from "../site/data.js";
import { analyseWithin, isOfKind } from "../solver/upper.js";
import { loadRecipe } from "./make.js";

/** The board waits for this, and no level has a puzzle that takes so long to grade. */
const LONGEST_GRADING_MS = 30_000;

/**
 * The puzzle's analysis, with its grade, if it fits the level.
 * @param {string} id
 * @param {string} text
 * @param {Analysis} standard It has no grade if the puzzle has rules, or is past the standard ladder.
 */
export async function analysisAtLevel(id, text, standard) {
  // A result stands even if its level has changed since.
  if (readResult(game, idOf({ level: id, text }))) return standard;
  const level = levelOf(id);
  if (!level || standard.solution.length !== level.size ** 2) return undefined;
  const puzzle = { game: game.id, text };
  if (game.hasRules && !(await isOfKind(puzzle, (await loadRecipe(id)).recipe))) return undefined;
  const analysis = standard.grade ? standard : await analyseWithin(puzzle, LONGEST_GRADING_MS);
  return analysis?.grade === level.grade ? analysis : undefined;
}
