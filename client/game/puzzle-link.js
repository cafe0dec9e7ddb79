// Links to puzzles: one that shows how far the player has got, and New game.

/** @import {Level} from "../types.js" */
import { makeAhead } from "../fresh/ahead.js";
import { say } from "../language/words.js";
import { element } from "../site/dom.js";
import { linkTo } from "./catalogue.js";

/**
 * @param {string} href
 * @param {{text: string, name?: string, isCurrent: boolean, state?: string}} about `name` is for screen readers.
 */
export function puzzleLink(href, { text, name = text, isCurrent, state }) {
  const attributes = {
    href,
    "aria-label": state ? `${name}, ${say(`record.state_${state}`)}` : name,
    "aria-current": isCurrent || undefined,
    "data-progress": state,
  };
  return element("a", attributes, text);
}

/**
 * The making starts as soon as the link is on offer.
 * @param {Level} level
 */
export function newGameLink({ id }) {
  makeAhead(id);
  return element("a", { class: "button primary", href: linkTo({ level: id }) }, say("board.new_game"));
}
