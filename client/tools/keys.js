// The keys that the tools add while they are on show.

/** @import {GamePage} from "../game/page.js" */
/** @import {Toolkit} from "./toolkit.js" */
import { interpret, isForBoard } from "../board/input.js";
import { dispatch } from "../game/dispatch.js";
import { settings } from "../record/settings.js";

/** Z, X, C and V are as in SudokuPad. @type {Record<string, string>} */
const KEYS = {
  " ": "next_mode",
  z: "mode_digit",
  x: "mode_corner",
  c: "mode_last_notes",
  v: "mode_colour",
  b: "mode_note_colour",
  f: "mode_highlight",
  t: "pairs",
  s: "save",
  r: "return",
  "ctrl a": "select_all",
};

/**
 * The tools' command for a key, if they have one, and its digit.
 * @type {(event: KeyboardEvent, toolkit: Toolkit) => [command?: string, digit?: number]}
 */
function commandFor(event, { modeName: mode }) {
  const [command, digit] = interpret(event, KEYS);
  if (command === "next_mode" && event.shiftKey) return ["previous_mode"];
  if (!digit) return [command];
  // There are more colours than a small grid has digits, and the game would pass over those keys.
  if (mode === "colour" && command === "digit") return [command, digit];
  return mode === "note_colour" && command === "note" ? ["pick_colour", digit] : [];
}

/** @param {GamePage} page */
export function listenToKeys(page) {
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const toolkit = page.scene?.toolkit;
    if (!toolkit || !settings().showTools || !isForBoard(event)) return;
    const [command, digit = 0] = commandFor(event, toolkit);
    if (!command) return;
    event.preventDefault();
    event.stopPropagation();
    dispatch(toolkit.scene, command, digit);
  }
  // On the way down, so that it comes before the game's own keys.
  document.documentElement.addEventListener("keydown", onKey, true);
}
