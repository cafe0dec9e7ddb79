// Makes a lesson's links to its game lead to the very puzzle that the reader left.

import { lastPuzzle } from "./last-puzzle.js";

export function leadBackToGame() {
  const links = /** @type {NodeListOf<HTMLAnchorElement>} */ (document.querySelectorAll("a[data-back]"));
  if (!links.length) return;
  if (hasJustLeft(links[0].href)) history.replaceState({ followsGame: true }, "");

  // A page that the browser kept may be shown again after another puzzle has been opened.
  const aim = () => links.forEach((link) => (link.href = link.href.split("#")[0] + lastPuzzle()));
  aim();
  addEventListener("pageshow", aim);
  links.forEach((link) => link.addEventListener("click", goBackIfGameIsThere));
}

/**
 * Whether the entry before this one in the tab's history is that page.
 * @param {string} address
 */
function hasJustLeft(address) {
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  return arrival?.type === "navigate" && history.length > 1 && document.referrer.split("?")[0] === address;
}

/**
 * The game's entry in the history also has the hint that was on show.
 * @param {MouseEvent} event
 */
function goBackIfGameIsThere(event) {
  const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (opensElsewhere || !history.state?.followsGame) return;
  event.preventDefault();
  history.back();
}
