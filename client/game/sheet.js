// The sheet is the message, opened out over the keys. A step opens it, and picking a cell folds it away.

/** @import {Scene} from "./scene.js" */

/**
 * Whether the player has opened or folded it since the guide last changed.
 * @param {Scene} scene
 */
export const hasAnswered = ({ sheet, guide }) => sheet?.guide === guide;

/** @param {Scene} scene */
export function isSheetOpen(scene) {
  const { guide, session, sheet } = scene;
  if (session.isPaused) return false;
  return !!(guide.isWalkthrough || (hasAnswered(scene) ? sheet?.isOpen : guide.step));
}

/** @param {Scene} scene */
export function openSheet(scene) {
  scene.sheet = { guide: scene.guide, isOpen: true };
}

/**
 * Whoever picks a cell wants the keys back. A step's picture stays on the board.
 * @param {Scene} scene
 */
export function foldSheet(scene) {
  if (scene.guide.isWalkthrough) return;
  scene.showsWorking = false;
  if (scene.showsCombinations && !scene.guide.hint) scene.guide = {};
  scene.sheet = { guide: scene.guide, isOpen: false };
}

/**
 * Puts away a step or a list. A plain message stays where it was.
 * @param {Scene} scene
 */
export function closeSheet(scene) {
  const { guide, board } = scene;
  if (guide.cage) scene.showsCombinations = false;
  if (guide.step || guide.cage || guide.isWalkthrough) scene.guide = {};
  foldSheet(scene);
  board.cells[board.cursor].focus({ preventScroll: true });
}

/** @param {Scene} scene */
export function toggleWorking(scene) {
  scene.showsWorking = !scene.showsWorking;
  if (scene.guide.step) scene.wantsWorking = scene.showsWorking;
  openSheet(scene);
}

/** @param {Scene} scene */
export function toggleCombinations(scene) {
  scene.showsCombinations = !scene.showsCombinations;
  scene.guide = {};
  if (scene.showsCombinations) openSheet(scene);
}
