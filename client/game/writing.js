// Entering and erasing digits and notes, and choosing the cells for them.

/** @import {Action} from "./commands.js" */
/** @import {Scene} from "./scene.js" */
import { say } from "../language/words.js";
import { settings } from "../record/settings.js";
import { edit, selection } from "./scene.js";

/**
 * @typedef {object} Mode
 * @property {Action} press What a digit does.
 * @property {Action} [tap] With "Pick the digit first", what a tap on a cell does with that digit.
 * @property {(scene: Scene) => void} erase
 */

/** @type {Action} */
export function writeNote(scene, digit) {
  const cells = selection(scene);
  if (cells.length) edit(scene, { type: "note", cells, digit });
}

/** @type {Action} */
function writeDigit(scene, digit) {
  const cells = selection(scene);
  if (scene.mode === "notes" || cells.length !== 1) writeNote(scene, digit);
  else edit(scene, { type: "digit", cell: cells[0], digit, tidy: settings().tidyNotes });
}

/** Digits and ordinary notes. @satisfies {Mode} */
export const PLAIN_MODE = {
  press: writeDigit,
  tap(scene, digit) {
    const takesBack = scene.session.digits[scene.board.cursor] === digit && scene.mode !== "notes";
    if (takesBack) PLAIN_MODE.erase(scene);
    else writeDigit(scene, digit);
  },
  erase: (scene) => edit(scene, { type: "erase", cells: selection(scene) }),
};

/** @type {(scene: Scene) => Mode} */
export const modeOf = ({ toolkit }) => toolkit?.mode ?? PLAIN_MODE;

/** @type {Action} */
export function pressPad(scene, digit) {
  const { press, tap } = modeOf(scene);
  const arms = tap && settings().digitFirst && scene.board.selected.size <= 1;
  if (arms) scene.armed = scene.armed === digit ? 0 : digit;
  else press(scene, digit);
}

/** @param {Scene} scene */
export function tapCell(scene) {
  const isOneCell = !scene.selectsSeveral && scene.board.selected.size === 1;
  if (scene.armed && settings().digitFirst && isOneCell) modeOf(scene).tap?.(scene, scene.armed);
}

/** @param {Scene} scene */
export function toggleSelectingSeveral(scene) {
  const { board } = scene;
  scene.selectsSeveral = !scene.selectsSeveral;
  if (scene.selectsSeveral) {
    if (board.isSpent) board.selected.clear();
    scene.aside = [say("select_help")];
  } else {
    board.select(board.cursor);
    board.isSpent = true;
  }
}
