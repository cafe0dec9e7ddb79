// What the build tells the scripts: the site's games, levels and words.

/** @import {Game, Notation, Site} from "../types.js" */

/** A game's words fill it in before a page's own script runs, since Safari mishandles top-level `await`. */
export const site = /** @type {Site} */ ({});

/** @typedef {{lang: string, dir: string}} Language As an element's attributes. */

/**
 * In a language that is only partly translated, `extras/borrowed.js` fills this in.
 * @type {{lines: Map<string, Language>, noteFilled?: (line: string, text: string) => void}}
 */
export const borrowing = { lines: new Map() };

/**
 * `data/words/LANGUAGE/GAME.js` calls this. Each has what all games share, so that a page needs only one.
 * @param {Notation} notation
 * @param {{shared: Site, index: number, game: Game, lines: Record<string, string>}} data
 */
export function addGame(notation, { shared, index, game, lines }) {
  if (!site.games) Object.assign(site, shared);
  Object.assign(site.games[index], game, { notation });
  Object.assign(site.words.play, lines);
}
