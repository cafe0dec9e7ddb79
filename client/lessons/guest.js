// A lesson may also serve another game, whose links to it end in `?from=GAME`.

import { game, home, site } from "../site/data.js";

const from = new URLSearchParams(location.search).get("from");

/** The id of the game that the reader is playing. */
export const readersGame = site.games.some(({ id }) => id === from) ? `${from}` : game.id;

/** Shows that game's terms, and turns the links that leave the lesson to that game's pages. */
export function receiveGuest() {
  if (readersGame === game.id) return;
  document.querySelector(`[data-guest="${readersGame}"]`)?.removeAttribute("hidden");
  const links = /** @type {NodeListOf<HTMLAnchorElement>} */ (
    document.querySelectorAll("a[data-back], a[data-of-game]")
  );
  for (const link of links)
    link.href = link.href.replace(`${home}${game.id}/`, () => `${home}${readersGame}/`);
}
