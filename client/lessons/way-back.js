// Makes a lesson's links to its game lead to the very puzzle that the reader left.

import { lastPuzzle } from "./last-puzzle.js";

/** @param {string} gameId */
export function leadBackToGame(gameId) {
  const links = /** @type {NodeListOf<HTMLAnchorElement>} */ (document.querySelectorAll("a[data-back]"));
  if (!links.length) return;
  noteArrivalFrom(links[0].href, gameId);

  // A page that the browser kept may be shown again after another puzzle has been opened.
  const aim = () =>
    links.forEach((link) => (link.href = link.href.split("#")[0] + (lastPuzzle(gameId)?.hash ?? "")));
  aim();
  addEventListener("pageshow", aim);
  links.forEach((link) => link.addEventListener("click", goBackIfGameIsThere));
}

/**
 * Notes whether the entry before this one in the tab's history is the game's page, or the level's page
 * that last showed a puzzle. Only the first visit can tell.
 * @type {(gamePage: string, gameId: string) => void}
 */
function noteArrivalFrom(gamePage, gameId) {
  if (history.state || location.hash) return;
  const pages = [gamePage, lastPuzzle(gameId)?.href.split("#")[0]];
  const followsGame = history.length > 1 && pages.includes(document.referrer.split("?")[0]);
  history.replaceState({ followsGame }, "");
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
