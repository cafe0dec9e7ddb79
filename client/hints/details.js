// What the message shows on request, beyond its sentence.

/** @import {Scene} from "../game/scene.js" */
import { showCombinations } from "../combinations/show.js";
import { hasWorking } from "./sentence.js";
import { workingOf } from "./working.js";

/**
 * Adds a step's working, or the selected cage's combinations.
 * @param {Scene} scene
 */
export async function addDetails(scene) {
  const { guide, session } = scene;
  if (guide.step && hasWorking(guide.step) && scene.showsWorking) {
    guide.working ??= await workingOf(guide.step, session.puzzle);
  } else if (scene.showsCombinations && !guide.message && !session.result) {
    await showCombinations(scene);
  }
}
