// Anyone can write a link, so its puzzle must be like its level's before it counts in that level's record.

/** @import {Analysis} from "../types.js" */
import { idOf, levelOf } from "../game/catalogue.js";
import { readResult } from "../record/storage.js";
import { game } from "../site/data.js";
import { analyse } from "../solver/upper.js";
import { loadRecipe } from "./make.js";

/**
 * @param {string} level
 * @param {string} text
 * @param {Analysis} analysis By the standard ladder, which gives a harder puzzle no grade.
 */
export async function fitsLevel(level, text, analysis) {
  // A result stands even if its level has changed since.
  if (readResult(game, idOf({ level, text }))) return true;
  if (!levelOf(level)) return false;
  const { grade, size } = await loadRecipe(level);
  if (analysis.solution.length !== size * size) return false;
  return grade === (analysis.grade || (await analyse({ game: game.id, text }))?.grade);
}
