// The keys for the digits.

import { say } from "../language/words.js";
import { element, part, set } from "../site/dom.js";
import { range } from "./digits.js";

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
    arrange(pad, size);
  }
  pad.querySelectorAll("button").forEach((button, index) => {
    const digit = index + 1;
    const count = Math.max(size - digits.filter((placed) => placed === digit).length, 0);
    button.style.setProperty("--left", `${count}`);
    set(button, {
      "data-left": count,
      "aria-label": say("pad_digit", { digit, count }),
      "aria-pressed": armed === undefined ? armed : armed === digit,
    });
  });
}

/**
 * Tells the styles how the keys fit beside Erase: in two rows, or in a block like a cell's notes.
 * @type {(pad: HTMLElement, size: number) => void}
 */
function arrange({ parentElement }, size) {
  const blockColumns = size === 4 ? 2 : 3;
  const shape = {
    columns: Math.floor(size / 2) + 1,
    "erase-row": 1 + (size % 2),
    "block-columns": blockColumns,
    "block-rows": Math.ceil(size / blockColumns),
  };
  for (const [name, count] of Object.entries(shape))
    parentElement?.style.setProperty(`--${name}`, `${count}`);
}
