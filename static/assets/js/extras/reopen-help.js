// Opens a hint or the walkthrough at a given step, as the player's own presses would.

/** @import {Act} from "../types.js" */
/** @import {Bookmark} from "../play/bookmark.js" */
/** @import {Scene} from "../play/screen.js" */
import { leaveBookmark } from "../play/bookmark.js";
import { fingerprintOf } from "../play/layers.js";

/**
 * Waits for the answer too, however long the upper ladder takes to find it.
 * @type {(command: string, scene: Scene, act: Act) => Promise<void>}
 */
async function press(command, scene, act) {
  await act(command, 0);
  await scene.guide.search;
}

/** @type {(scene: Scene, page: number) => void} */
function turnTo(scene, page) {
  const { pages } = scene.guide;
  if (pages && page > pages.index && page <= pages.last) scene.guide = pages.turn(page);
}

/**
 * With no `page`, the hint is only named.
 * @type {(scene: Scene, page: number | undefined, act: Act) => Promise<void>}
 */
export async function reopenHint(scene, page, act) {
  await press("hint", scene, act);
  // After a mistake is reported, a second press would erase it unseen.
  if (page === undefined || !scene.guide.hint?.steps || scene.guide.step) return;
  await press("hint", scene, act);
  turnTo(scene, page);
}

/** @type {(bookmark: Bookmark, scene: Scene, act: Act) => Promise<void>} */
export async function reopenHelp({ isWalkthrough, page, isOpenedOut }, scene, act) {
  const { save } = scene.session;
  if (isWalkthrough) {
    await press("walkthrough", scene, act);
    turnTo(scene, page ?? 0);
  } else if (save.hinted === fingerprintOf(save)) {
    // Otherwise the board has changed since, and this would be a hint that no one asked for.
    await reopenHint(scene, page, act);
  }
  if (isOpenedOut && scene.guide.step) await act("more", 0);
  // The presses have dropped it, and the player may go Forward and Back again.
  if (scene.board.cells[0].isConnected) leaveBookmark(scene);
}
