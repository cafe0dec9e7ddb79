// What the page says of a puzzle's effort, before it is begun.

/** @import {Words} from "../types.js" */
/** @import {Session} from "./session.js" */
import { say } from "../language/words.js";
import { settings } from "../record/settings.js";
import { read } from "../record/storage.js";
import { game } from "../site/data.js";
import { levelOf } from "./catalogue.js";

/** Longer estimates go in fives, since they are no more exact than that. */
const MOST_EXACT_MINUTES = 20;

/**
 * Only people's times for a 9×9 with no cages or rules are known.
 * @param {number} size
 */
export const isInMinutes = (size) => size === 9 && !game.hasCages && !game.hasRules;

/** @type {(session: Session) => Words} */
export function estimate({ choice: { level }, puzzle, save: { effort } }) {
  if (!effort) return [];
  if (isInMinutes(puzzle.size)) return settings().showClock ? [inMinutes(effort, level)] : [];
  const { light = 0, heavy = Infinity } = levelOf(level)?.efforts ?? {};
  if (effort < light) return [say("lighter")];
  return effort > heavy ? [say("heavier")] : [];
}

/** @type {(effort: number, level: string) => string} */
function inMinutes(effort, level) {
  const paces = read(game, "pace");
  const pace = [paces?.[level], paces?.[""]].find((each) => Number.isFinite(each) && each > 0);
  const exact = effort * (pace ?? 1);
  const step = exact > MOST_EXACT_MINUTES ? 5 : 1;
  return say(pace ? "own_minutes" : "minutes", { count: Math.round(exact / step) * step || 1 });
}
