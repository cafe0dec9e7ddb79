// The puzzle that this tab last showed of each game, so that a lesson can lead back to it.

import { root } from "../site/addresses.js";
import { html } from "../site/dom.js";

const key = (gameId = html.dataset.game) =>
  `${html.dataset.prefix}.${gameId}.v1:${root.pathname}:last-puzzle`;

/** @param {string} fragment That of its address. */
export function rememberPuzzle(fragment) {
  try {
    sessionStorage.setItem(key(), location.pathname + fragment);
  } catch {
    // With storage blocked or full, the game's page chooses the puzzle.
  }
}

/**
 * Its address, which is the game's page or a level's.
 * @param {string} gameId
 */
export function lastPuzzle(gameId) {
  try {
    const address = sessionStorage.getItem(key(gameId));
    return address ? new URL(address, location.href) : undefined;
  } catch {
    return undefined;
  }
}
