// "Fill in candidates".

/** @import {Scene} from "../game/scene.js" */
import { edit } from "../game/scene.js";

/** @param {Scene} scene */
export function fillCandidates(scene) {
  edit(scene, { type: "candidates" });
}
