// What the player sees while a puzzle is made: a bar that fills, and a button to stop.

import { openDialog } from "../game/dialog.js";
import { NOTICED_SEARCH_MS, searchLine } from "../hints/search.js";
import { say } from "../language/words.js";
import { element } from "../site/dom.js";
import { loadStyles } from "../site/styles.js";

const BAR_STEP_MS = 100;

/**
 * A dialog needs no board, and no move can push it out of sight.
 * @param {string} title
 * @param {number} expectedMs When the bar is full. After that it only shows that the work goes on.
 * @param {AbortController} wait The dialog aborts it by closing, and closes when it is aborted.
 */
export function showWait(title, expectedMs, wait) {
  const { line, bar } = searchLine(say("board.making"), () => wait.abort());
  const began = performance.now();
  const filling = setInterval(() => {
    const share = (performance.now() - began) / expectedMs;
    if (share < 1) bar.value = share;
    else bar.removeAttribute("value");
  }, BAR_STEP_MS);
  bar.value = 0;

  async function open() {
    await Promise.all([loadStyles("upper"), loadStyles("dialogs")]);
    if (wait.signal.aborted) return;
    const dialog = await openDialog(title, element("p", {}, line));
    dialog.className = "making";
    line.querySelector("button")?.focus();
    dialog.addEventListener("close", () => wait.abort());
    if (wait.signal.aborted) dialog.close();
    wait.signal.addEventListener("abort", () => dialog.close());
  }
  // If the styles do not come, the message still says "Loading".
  const opening = setTimeout(() => open().catch(() => undefined), NOTICED_SEARCH_MS);
  wait.signal.addEventListener("abort", () => {
    clearInterval(filling);
    clearTimeout(opening);
  });
}
