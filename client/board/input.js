// Turns keys and presses of buttons into selections and commands, for any page with a board.

/** @import {Board} from "./board.js" */
import { part } from "../site/dom.js";
import { place } from "./digits.js";
import { listenToPointer } from "./pointer.js";

/**
 * @typedef {object} Listener
 * @property {() => Board | undefined} board
 * @property {(command: string, digit: number) => void} act `look` means that the selection changed,
 *   and `tap` that a cell was tapped.
 * @property {() => boolean} [addsToSelection]
 * @property {Record<string, string>} [keys] Commands for keys, over the usual ones.
 */

/** @type {Record<string, string>} */
const COMMANDS = {
  n: "notes",
  h: "hint",
  p: "pause",
  enter: "check",
  backspace: "erase",
  delete: "erase",
  0: "erase",
  "[": "previous",
  "]": "next",
  "ctrl z": "undo",
  "ctrl shift z": "redo",
  "ctrl y": "redo",
};

/**
 * The command that a key stands for, and its digit.
 * @param {KeyboardEvent} event
 * @param {Record<string, string>} commands
 * @returns {[command: string | undefined, digit?: number]}
 */
export function interpret({ key, code, shiftKey, ctrlKey, metaKey }, commands) {
  const [, keypad, digit] = /^(?:Digit|(Numpad))([1-9])$/.exec(code) ?? [];
  if (!ctrlKey && !metaKey) {
    // AZERTY types its digits with Shift, and those are entries.
    if (/^[1-9]$/.test(key)) return [keypad && shiftKey ? "note" : "digit", +key];
    // Windows hides Shift on the keypad, and sends Shift+4 as an arrow.
    if (digit) return [keypad || shiftKey ? "note" : "digit", +digit];
  }
  // On a keyboard with no Latin letters, a key goes by its place.
  const name = (/^[ -~]+$/.test(key) ? key : code.replace(/Key|Digit/, "")).toLowerCase();
  return [commands[ctrlKey || metaKey ? `ctrl ${shiftKey ? "shift " : ""}${name}` : name]];
}

/**
 * The cell that a key moves the cursor to. Arrows stop at the edges.
 * @type {(event: KeyboardEvent, board: Board) => number | undefined}
 */
function destination({ key, ctrlKey, metaKey }, { cursor, puzzle: { size } }) {
  const [row, column] = place(cursor, size);
  const last = size - 1;
  /** @type {Record<string, number[]>} */
  const moves =
    ctrlKey || metaKey
      ? { Home: [0, 0], End: [last, last] }
      : {
          ArrowUp: [row - 1, column],
          ArrowDown: [row + 1, column],
          ArrowLeft: [row, column - 1],
          ArrowRight: [row, column + 1],
          Home: [row, 0],
          End: [row, last],
        };
  if (!moves[key]) return undefined;
  const [toRow, toColumn] = moves[key].map((index) => Math.min(Math.max(index, 0), last));
  return toRow * size + toColumn;
}

/** @param {Element} target */
function isOnScreen(target) {
  const { top, bottom } = target.getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}

/** A click leaves the focus on its button, but Enter and Space are then still the board's. @type {Element | null} */
let clicked = null;

/**
 * A dialog gives the focus back to the button that opened it, so what happens inside one changes nothing.
 * @param {PointerEvent | KeyboardEvent} event
 */
function noteClick(event) {
  const target = /** @type {Element} */ (event.target);
  if (target.closest("dialog")) return;
  if (!("key" in event)) clicked = part("table").contains(target) ? target.closest("button") : null;
  else if (event.key === "Tab") clicked = null;
}

/**
 * Keys go to a board that can be seen, wherever the focus was left, unless what has it needs them.
 * @param {KeyboardEvent} event
 */
export function isForBoard({ key, altKey, target }) {
  const focused = /** @type {HTMLElement} */ (target);
  if (altKey || focused.matches("textarea, input:not([type=checkbox]), [contenteditable]")) return false;
  if (part("table").querySelector(":scope > dialog[open]")) return false;
  if (focused === clicked) return true;
  const isInUse = part("table").contains(focused) || isOnScreen(focused);
  if (isInUse && focused.matches("select")) return false;
  if (isInUse && ["Enter", " "].includes(key) && focused.matches("a, button, summary, input")) return false;
  if (/^Arrow(Up|Down)/.test(key) && focused.matches("[data-part=reason]")) return false;
  return part("table").contains(focused) || isOnScreen(part("board"));
}

/** @param {Listener} listener */
export function listen(listener) {
  const { board: current, act } = listener;
  const commands = { ...COMMANDS, ...listener.keys };

  document.addEventListener("pointerdown", noteClick);
  document.addEventListener("keydown", (event) => {
    noteClick(event);
    const board = current();
    if (!board || !isForBoard(event)) return;
    const [command, digit = 0] = interpret(event, commands);
    const cell = event.key === "Escape" ? board.cursor : destination(event, board);
    if (command) {
      if (digit <= board.puzzle.size) act(command, digit);
    } else if (cell !== undefined) {
      board.select(cell, event.shiftKey);
      act("look", 0);
      board.cells[cell].focus();
    } else return;
    event.preventDefault();
  });

  part("table").addEventListener("click", ({ target }) => {
    const { command, digit = 0 } = /** @type {HTMLElement} */ (target).closest("button")?.dataset ?? {};
    if (command) act(command, +digit);
  });
  listenToPointer(listener);
}
