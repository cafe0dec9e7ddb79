// What the build tells the scripts: the site's games, levels and words.

/** @import {Site} from "../types.js" */
import { assets, root } from "./addresses.js";
import { html, part } from "./dom.js";

/** Set by the file of a language's words, `data/words/LANGUAGE.js`. */
const wholeSite = () => /** @type {{gridpressSite?: Site}} */ (globalThis).gridpressSite;

/** A game page starts with the excerpt that is in its HTML. Other pages load the whole first. @type {Site} */
export const site = wholeSite() ?? JSON.parse(`${part("site").textContent}`);

export const game = site.games.find(({ id }) => id === html.dataset.game) ?? site.games[0];

/** The folder of the pages in this language. */
export const home = new URL(site.folder, root);

/** Whether the game is embedded in someone else's page. */
export const isFramed = html.hasAttribute("data-framed");

export async function loadWholeSite() {
  await import(`${assets}data/words/${site.language}.js`);
  const { games, ...rest } = wholeSite() ?? site;
  Object.assign(site, rest);
  games.forEach((whole, index) => Object.assign(site.games[index], whole));
}
