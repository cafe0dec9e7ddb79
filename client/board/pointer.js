// Taps and drags, taken as the player meant them.

/** @import {Listener} from "./input.js" */
import { part } from "../site/dom.js";

const DOUBLE_TAP = { ms: 400, pixels: 32 };
/** A drag takes in a cell only this near its centre, in cells, so that a slip or a corner does not. */
const REACH = 0.4;

/** @type {(one: MouseEvent, other: MouseEvent) => number} */
const distance = (one, other) => Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);

/** @param {Listener} listener */
export function listenToPointer({ board: current, act, addsToSelection }) {
  const grid = part("board");
  const cellAt = (/** @type {EventTarget | null} */ target) =>
    current()?.cells.findIndex((cell) => cell.contains(/** @type {Node} */ (target))) ?? -1;
  /** Where a drag may be starting. @type {PointerEvent | undefined} */
  let press;

  grid.addEventListener("pointerdown", (event) => {
    const board = current();
    const cell = cellAt(event.target);
    press = undefined;
    if (!board || cell < 0 || event.button || !event.isPrimary) return;
    const isGrouping = addsToSelection?.() && !board.isSpent;
    const adds = event.shiftKey || event.ctrlKey || event.metaKey || isGrouping;
    if (adds && (isGrouping || board.selected.size > 1) && board.selected.delete(cell)) {
      board.cursor = cell;
      board.isSpent = false;
    } else {
      board.select(cell, adds);
      press = event;
    }
    act("look", 0);
  });
  grid.addEventListener("pointermove", (event) => {
    const board = current();
    if (!board || !press || !event.buttons) return;
    const cell = cellAt(document.elementFromPoint(event.clientX, event.clientY));
    if (cell < 0 || cell === board.cursor) return;
    const { x, y, width } = board.cells[cell].getBoundingClientRect();
    const fromCentre = Math.hypot(event.clientX - x - width / 2, event.clientY - y - width / 2);
    if (fromCentre > REACH * width || distance(event, press) < width / 2) return;
    board.select(cell, true);
    act("look", 0);
  });
  addEventListener("pointerup", () => (press = undefined));
  grid.addEventListener("click", () => act("tap", 0));
  // A screen reader moves the focus with no pointer and no key.
  grid.addEventListener("focusin", ({ target }) => {
    const board = current();
    const cell = cellAt(target);
    if (!board || cell < 0 || board.selected.has(cell)) return;
    // A tap has just dropped it from the selection.
    if (cell === board.cursor && !board.isSpent) return;
    board.select(cell);
    act("look", 0);
  });
  ignoreStrayTaps();
}

/** When a tap replaces what was under the finger, the second half of a double tap is dropped. */
function ignoreStrayTaps() {
  const controlAt = (/** @type {MouseEvent} */ { clientX, clientY }) =>
    document.elementFromPoint(clientX, clientY)?.closest("button, a, [role=gridcell]");
  /** @type {{click: MouseEvent, control?: Element | null} | undefined} */
  let last;
  let isStray = false;

  /** @param {MouseEvent} event */
  const judge = (event) => {
    if (event.type === "pointerdown") {
      isStray =
        !!last?.control &&
        event.timeStamp - last.click.timeStamp < DOUBLE_TAP.ms &&
        distance(event, last.click) < DOUBLE_TAP.pixels &&
        controlAt(last.click) !== last.control;
    } else if (!event.detail) {
      // The keyboard made this click.
      return;
    }
    if (isStray) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.type === "click") last = { click: event, control: controlAt(event) };
  };
  for (const type of /** @type {const} */ (["pointerdown", "mousedown", "click"]))
    addEventListener(type, judge, true);
}
