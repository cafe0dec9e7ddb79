// A link to a puzzle that shows how far the player has got with it.

/** @import {Choice} from "../types.js" */
import { say } from "../language/words.js";
import { progress } from "../record/record.js";
import { game } from "../site/data.js";
import { element } from "../site/dom.js";
import { idOf, linkTo } from "./catalogue.js";

/**
 * @param {Choice} choice
 * @param {{text: string, name: string, openId: string, state?: string}} about `name` is for screen readers.
 */
export function puzzleLink(choice, { text, name, openId, state = progress(game, idOf(choice)) }) {
  const attributes = {
    href: linkTo(choice),
    "aria-label": state ? `${name}, ${say(`record.state_${state}`)}` : name,
    "aria-current": idOf(choice) === openId || undefined,
    "data-progress": state,
  };
  return element("a", attributes, text);
}
