// Copying a text for the player.

import { say } from "../language/words.js";
import { element } from "./dom.js";

/**
 * Returns what to tell the player. If the browser refuses, that has the text, with its line breaks.
 * @param {string} text
 */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return say("record.copied");
  } catch {
    const remark = element("span", {}, say("record.copy_this", { text }));
    remark.style.whiteSpace = "pre-wrap";
    return remark;
  }
}
