// The row of digits below a board.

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
