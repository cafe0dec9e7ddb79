// The notice that the site now works offline.

import { markBorrowedWords } from "../language/borrowed.js";
import { say } from "../language/words.js";
import { element } from "../site/dom.js";
import { loadStyles } from "../site/styles.js";
import { coversControl, findFreeSpot } from "./free-spot.js";

const SHOWN_FOR_MS = 6000;
const LOOKS_FOR_ROOM_EVERY_MS = 1000;

/** @param {number} ms */
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** @param {() => Promise<boolean>} takeNews Whether it falls to this page, and no other, to say it. */
export async function announce(takeNews) {
  await loadStyles("ready-notice");
  // A screen reader speaks of a live region's changes, so the region comes before its words.
  const region = element("div", { "aria-live": "polite" });
  const notice = element("p", { class: "ready-notice" }, say("record.offline_ready"));
  markBorrowedWords(region);
  document.body.append(region);
  do await pause(LOOKS_FOR_ROOM_EVERY_MS);
  while (!place(notice));

  if (await takeNews()) {
    region.append(notice);
    await whileWelcome(notice);
  }
  region.remove();
}

/**
 * Gives it a position, if the player can see the page and it has room.
 * @param {HTMLElement} notice
 */
function place(notice) {
  if (document.hidden || document.querySelector("dialog[open]")) return false;
  document.body.append(notice);
  const size = notice.getBoundingClientRect();
  notice.remove();
  const spot = findFreeSpot(size);
  if (!spot) return false;
  notice.style.setProperty("--left", `${spot.left + scrollX}px`);
  notice.style.setProperty("--top", `${spot.top + scrollY}px`);
  return true;
}

/**
 * Ends when it has had its time, or as soon as a control comes to lie under it.
 * @param {HTMLElement} notice
 */
async function whileWelcome(notice) {
  const end = performance.now() + SHOWN_FOR_MS;
  const { innerWidth: width } = self;
  while (performance.now() < end && innerWidth === width && !coversControl(notice.getBoundingClientRect()))
    await new Promise(requestAnimationFrame);
}
