// Moving about in the help that is on show.

/** @import {Scene} from "../game/scene.js" */
import { hardest } from "./sentence.js";

/** @param {Scene} scene */
export const pagerOf = ({ guide }) => guide.argument ?? guide.pages;

/** @type {(scene: Scene, by: number) => boolean} */
export function canTurn(scene, by) {
  const pages = pagerOf(scene);
  if (!pages || scene.session.isPaused) return false;
  return pages.index + by >= pages.first && pages.index + by <= pages.last;
}

/** @type {(scene: Scene, by: number) => void} */
export function turnPage(scene, by) {
  const pages = pagerOf(scene);
  if (pages) scene.guide = pages.turn(pages.index + by);
}

/** @param {Scene} scene */
export function turnToHardest(scene) {
  const { pages } = scene.guide;
  if (pages) scene.guide = pages.turn(hardest(pages.steps));
}
