// Turns keys, taps and drags into selections and commands, for any page with a board.

/** @import {Board} from "./board.js" */
import { element, part, say, set } from "./page.js";
import { place, range } from "./puzzle.js";

/**
 * @typedef {object} Listener
 * @property {() => Board | undefined} board
 * @property {(command: string, digit: number) => void} act `look` means that the selection changed.
 * @property {() => boolean} [addsToSelection]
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
 * @returns {[command: string | undefined, digit?: number]}
 */
function interpret({ key, code, shiftKey, ctrlKey, metaKey }) {
  const [, keypad, digit] = /^(?:Digit|(Numpad))([1-9])$/.exec(code) ?? [];
  if (!ctrlKey && !metaKey) {
    // AZERTY types its digits with Shift, and those are entries.
    if (/^[1-9]$/.test(key)) return [keypad && shiftKey ? "note" : "digit", +key];
    // Windows hides Shift on the keypad, and sends Shift+4 as an arrow.
    if (digit) return [keypad || shiftKey ? "note" : "digit", +digit];
  }
  // On a keyboard with no Latin letters, a key goes by its place.
  const name = (/^[ -~]+$/.test(key) ? key : code.replace(/Key|Digit/, "")).toLowerCase();
  return [COMMANDS[ctrlKey || metaKey ? `ctrl ${shiftKey ? "shift " : ""}${name}` : name]];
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
  return moves[key]
    ?.map((index) => Math.min(Math.max(index, 0), last))
    .reduce((row, column) => row * size + column);
}

/** @param {Listener} listener */
export function listen({ board: current, act, addsToSelection }) {
  const [area, grid] = [part("table"), part("board")];
  const cellAt = (/** @type {EventTarget | null} */ target) =>
    current()?.cells.findIndex((cell) => cell.contains(/** @type {Node} */ (target))) ?? -1;
  /** @type {(cell: number, adds?: boolean) => void} */
  const select = (cell, adds) => {
    current()?.select(cell, adds);
    act("look", 0);
  };

  document.addEventListener("keydown", (event) => {
    const [board, target] = [current(), /** @type {HTMLElement} */ (event.target)];
    const { top, bottom } = grid.getBoundingClientRect();
    const isOurs = area.contains(target) || (target === document.body && bottom > 0 && top < innerHeight);
    if (!board || !isOurs || event.altKey || target.matches("input, textarea, select")) return;
    const [command, digit = 0] = interpret(event);
    const cell = destination(event, board);
    if (command) {
      if (event.key === "Enter" && target.matches("a, button")) return;
      if (digit <= board.puzzle.size) act(command, digit);
    } else if (cell !== undefined) {
      select(cell, event.shiftKey);
      board.cells[cell].focus();
    } else if (event.key === "Escape") {
      select(board.cursor);
    } else return;
    event.preventDefault();
  });

  let isDragging = false;
  grid.addEventListener("pointerdown", (event) => {
    const [board, cell] = [current(), cellAt(event.target)];
    if (!board || cell < 0 || event.button) return;
    const adds = event.shiftKey || event.ctrlKey || event.metaKey || addsToSelection?.();
    isDragging = !(adds && board.selected.size > 1 && board.selected.delete(cell));
    if (!isDragging) board.cursor = cell;
    else board.select(cell, adds);
    act("look", 0);
  });
  grid.addEventListener("pointermove", (event) => {
    const cell =
      isDragging && event.buttons ? cellAt(document.elementFromPoint(event.clientX, event.clientY)) : -1;
    if (cell >= 0 && cell !== current()?.cursor) select(cell, true);
  });
  addEventListener("pointerup", () => (isDragging = false));
  // A screen reader moves the focus with no pointer and no key.
  grid.addEventListener("focusin", ({ target }) => {
    const cell = cellAt(target);
    if (cell >= 0 && cell !== current()?.cursor && !current()?.selected.has(cell)) select(cell);
  });

  area.addEventListener("click", ({ target }) => {
    const { command, digit = 0 } = /** @type {HTMLElement} */ (target).closest("button")?.dataset ?? {};
    if (command) act(command, +digit);
    else if (cellAt(target) >= 0) act("tap", 0);
  });
}

/**
 * Draws a button for each digit, with how many of it are still to place.
 * @type {(size: number, digits: number[], armed?: number) => void}
 */
export function drawPad(size, digits, armed) {
  const pad = part("pad");
  if (pad.children.length !== size) {
    const button = (/** @type {number} */ index) =>
      element("button", { "data-command": "pad", "data-digit": index + 1 }, `${index + 1}`);
    pad.replaceChildren(...range(size).map(button));
  }
  [...pad.children].forEach((button, index) => {
    const digit = index + 1;
    const count = Math.max(size - digits.filter((placed) => placed === digit).length, 0);
    set(button, {
      "data-left": count,
      "aria-label": say("pad_digit", { digit, count }),
      "aria-pressed": armed === undefined ? armed : armed === digit,
    });
  });
}
