// Events for an owner's analytics. `docs/themes.md` describes them. They never carry a digit.

/** @import {Choice} from "../types.js" */
import { game } from "../site/data.js";

/** @type {(event: "opened" | "solved", choice: Choice) => void} */
export function announce(event, { level, date, text }) {
  const fromBank = date ? "daily" : "numbered";
  const fromElsewhere = level ? "fresh" : "own";
  const detail = { game: game.id, level, mode: text ? fromElsewhere : fromBank };
  document.dispatchEvent(new CustomEvent(`gridpress:${event}`, { detail, bubbles: true }));
}
