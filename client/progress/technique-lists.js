// For each game, the techniques that the player has met, taken hints for and drilled.

/** @import {History} from "./history.js" */
import { rungLink } from "../hints/sentence.js";
import { say } from "../language/words.js";
import { tallyOf } from "../record/drills.js";
import { home } from "../site/data.js";
import { element } from "../site/dom.js";

/** @param {History} history */
function listsOf({ game, met, hinted, drills }) {
  const item = (/** @type {string} */ rung) => element("li", {}, rungLink(rung, game));
  const drilled = Object.entries(drills).map(([rung, ticks]) => {
    const { done, count, isFinished } = tallyOf(ticks);
    const tally = isFinished ? [] : [" ", element("small", {}, say("learn.part_done", { done, count }))];
    return element("li", {}, rungLink(rung, game), ...tally);
  });
  return Object.entries({ met: met.map(item), with_hints: hinted.map(item), drilled })
    .filter(([, items]) => items.length)
    .flatMap(([key, items]) => [
      element("dt", {}, say(`coach.${key}`)),
      element("dd", {}, element("ul", { role: "list" }, ...items)),
    ]);
}

/** @param {History[]} histories */
export function techniqueLists(histories) {
  const games = histories.flatMap((history) => {
    const { game } = history;
    const lists = listsOf(history);
    const all = element("a", { href: new URL(`${game.id}/techniques/`, home) }, say("coach.all"));
    const heading = element("header", {}, element("h3", {}, game.name), all);
    return lists.length ? [heading, element("dl", {}, ...lists)] : [];
  });
  return element(
    "section",
    { class: "techniques" },
    element("h2", {}, say("coach.techniques")),
    element("p", {}, say(games.length ? "coach.about" : "coach.none_yet")),
    ...games,
  );
}
