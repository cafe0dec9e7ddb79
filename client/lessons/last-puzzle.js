// The puzzle that this tab last showed of each game, so that a lesson can lead back to it.

import { root } from "../site/addresses.js";
import { html } from "../site/dom.js";

const key = () => `${html.dataset.prefix}.${html.dataset.game}.v1:${root.pathname}:last-puzzle`;

/** @param {string} fragment That of its address. */
export function rememberPuzzle(fragment) {
  try {
    sessionStorage.setItem(key(), location.pathname + fragment);
  } catch {
    // With storage blocked or full, the game's page chooses the puzzle.
  }
}

/** Its address, which is the game's page or a level's. */
export function lastPuzzle() {
  try {
    const address = sessionStorage.getItem(key());
    return address ? new URL(address, location.href) : undefined;
  } catch {
    return undefined;
  }
}
