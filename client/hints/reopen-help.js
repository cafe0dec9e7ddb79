// Opens a hint or the walkthrough at a given step, as the player's own presses would.

/** @import {Scene} from "../game/scene.js" */
/** @import {Words} from "../types.js" */
/** @import {Bookmark} from "./bookmark.js" */
import { fingerprintOf } from "../board/layers.js";
import { dispatch } from "../game/dispatch.js";
import { leaveBookmark } from "./bookmark.js";

/**
 * Waits for the answer too, however long the upper ladder takes to find it.
 * @type {(scene: Scene, command: string, aside?: Words) => Promise<void>}
 */
async function press(scene, command, aside) {
  await dispatch(scene, command);
  scene.aside ??= aside;
  await scene.guide.search;
}

/** @type {(scene: Scene, page: number) => void} */
function turnTo(scene, page) {
  const { pages } = scene.guide;
  if (pages && page > pages.index && page <= pages.last) scene.guide = pages.turn(page);
}

/**
 * With no `page`, the hint is only named. An `aside` stays through the presses.
 * @type {(scene: Scene, page: number | undefined, aside?: Words) => Promise<void>}
 */
export async function reopenHint(scene, page, aside) {
  await press(scene, "hint", aside);
  // After a mistake is reported, a second press would erase it unseen.
  if (page === undefined || !scene.guide.hint?.steps || scene.guide.step) return;
  await press(scene, "hint", aside);
  turnTo(scene, page);
}

/** @type {(bookmark: Bookmark, scene: Scene) => Promise<void>} */
export async function reopenHelp({ isWalkthrough, page, showsWorking }, scene) {
  const { save } = scene.session;
  if (isWalkthrough) {
    await press(scene, "walkthrough");
    turnTo(scene, page ?? 0);
  } else if (save.hinted === fingerprintOf(save)) {
    // Otherwise the board has changed since, and this would be a hint that no one asked for.
    await reopenHint(scene, page);
  }
  if (showsWorking && scene.guide.step) await dispatch(scene, "more");
  // The presses have dropped it, and the player may go Forward and Back again.
  if (scene.page.scene === scene) leaveBookmark(scene);
}
