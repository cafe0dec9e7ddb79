// A lesson may also serve another game, whose links to it end in `?from=GAME`.

import { game, home, site } from "../site/data.js";
import { rungOnPage } from "./on-page.js";

const from = new URLSearchParams(location.search).get("from");

/** The game that the reader is playing. */
export const readersGame = site.games.find(({ id }) => id === from) ?? game;

/** @type {(selector: string) => HTMLAnchorElement[]} */
const linksAt = (selector) => [
  .../** @type {NodeListOf<HTMLAnchorElement>} */ (document.querySelectorAll(selector)),
];

/** Shows that game's terms, turns the ways out to its pages, and has any further lesson do the same. */
export function receiveGuest() {
  if (readersGame === game) return;
  document.querySelector(`[data-guest="${readersGame.id}"]`)?.removeAttribute("hidden");
  const [here, there] = [game, readersGame].map(({ id }) => `${home}${id}/`);
  const hasRung = readersGame.rungs.some(([id]) => id === rungOnPage());
  for (const link of linksAt(hasRung ? "a[data-back], a[data-of-game]" : "a[data-back]"))
    link.href = link.href.replace(here, () => there);
  const toLessons = linksAt("main a").filter(({ href }) => href.startsWith(`${here}techniques/`));
  for (const link of [...toLessons, ...linksAt("a[rel=alternate]")]) link.search = location.search;
}
