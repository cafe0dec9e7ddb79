// Copying a link or a result.

import { say } from "../play/page.js";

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

/**
 * Offers the device's share sheet on a touch screen, where people expect it, and else copies.
 * @param {string} text
 */
export async function share(text) {
  if (!navigator.share || !matchMedia("(pointer: coarse)").matches) return copy(text);
  // It rejects when the player closes the sheet, which needs no comment.
  await navigator.share({ text }).catch(() => undefined);
  return "";
}
