// The puzzle that this tab last showed of each game, so that a lesson can lead back to it.

import { root } from "../site/addresses.js";
import { html } from "../site/dom.js";

const key = () => `${html.dataset.prefix}.${html.dataset.game}.v1:${root.pathname}:last-puzzle`;

/** @param {string} fragment That of its address. */
export function rememberPuzzle(fragment) {
  try {
    sessionStorage.setItem(key(), fragment);
  } catch {
    // With storage blocked or full, the game's page chooses the puzzle.
  }
}

/** The fragment of its address, or an empty string. */
export function lastPuzzle() {
  try {
    return sessionStorage.getItem(key()) ?? "";
  } catch {
    return "";
  }
}
