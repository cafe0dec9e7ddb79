// The totals of all games, and each game's streaks.

/** @import {Solved} from "../record/record.js" */
/** @import {Game} from "../types.js" */
import { amount, say } from "../language/words.js";
import { streaks } from "../record/record.js";
import { home } from "../site/data.js";
import { element, part } from "../site/dom.js";
import { daysOf } from "./periods.js";
import { table } from "./table.js";

/** @typedef {{game: Game, solved: Solved[]}} Played */

/** Up to this, minutes say more than whole hours would. */
const MOST_MINUTES = 180;

/** @param {number} seconds */
function writeDuration(seconds) {
  const minutes = Math.ceil(seconds / 60);
  if (minutes <= MOST_MINUTES) return say("progress.minutes", { count: amount(minutes) });
  return say("progress.hours", { count: amount(Math.round(minutes / 60)) });
}

/** @param {Played[]} games */
export function drawTotals(games) {
  const all = games.flatMap(({ solved }) => solved.map(({ result }) => result));
  const totals = {
    "record.solved": amount(all.length),
    "progress.unassisted": amount(all.filter(({ assisted }) => !assisted).length),
    "progress.days": amount(new Set(daysOf(all).map(({ day }) => day)).size),
    "progress.duration": writeDuration(all.reduce((total, { seconds }) => total + seconds, 0)),
  };
  // A nought would be no encouragement.
  const figures = Object.entries(totals)
    .filter(([, value]) => typeof value === "string" || value.count)
    .map(([key, value]) =>
      element("div", {}, element("dt", {}, say(key)), " ", element("dd", {}, `${value}`)),
    );

  const rows = games.map(({ game, solved }) => {
    const { current, longest } = streaks(game);
    const link = element("a", { href: new URL(`${game.id}/`, home) }, game.name);
    return [link, ...[solved.length, current, longest].map((count) => `${amount(count)}`)];
  });
  const heads = ["progress.game", "record.solved", "progress.streak", "progress.longest"].map((key) =>
    say(key),
  );
  part("totals").replaceChildren(element("dl", {}, ...figures), table(say("progress.by_game"), heads, rows));
}
