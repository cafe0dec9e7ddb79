// Starts on a level's next fresh puzzle when the player seems likely to ask for it.

import { isFramed } from "../site/data.js";

/**
 * A failure passes in silence, since New game will try again.
 * @param {string} level
 */
export function makeAhead(level) {
  if (!isFramed) import("./supply.js").then(({ prepare }) => prepare(level)).catch(() => undefined);
}
