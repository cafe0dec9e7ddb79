// Copying a text for the player.

import { say } from "../language/words.js";

/**
 * Returns what to tell the player.
 * @param {string} text
 */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return say("record.copied");
  } catch {
    return say("record.copy_this", { text });
  }
}
