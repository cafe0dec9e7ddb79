// The suggestion in words: what to do, why, and the links that lead there.

/** @import {Words} from "../types.js" */
/** @import {Suggestion} from "./suggestion.js" */
import { rungLink } from "../hints/sentence.js";
import { amount, say, sayWith } from "../language/words.js";
import { home } from "../site/data.js";
import { element, set } from "../site/dom.js";

/**
 * "In 1 of your last 1" and "in 3 of your last 3" are not how people speak.
 * @param {Suggestion} suggestion
 */
function keyOfReason({ rule, count, total }) {
  if (rule !== "hinted" || count !== total) return `coach.${rule}`;
  return total === 1 ? "coach.hinted_last" : "coach.hinted_all";
}

/** @type {(suggestion: Suggestion) => Words} */
export function reasonFor(suggestion) {
  const { game, level, rung, count = 0, total = 0 } = suggestion;
  const technique = element("em", {}, rung ? `${rungLink(rung, game).textContent}` : "");
  return sayWith(keyOfReason(suggestion), { technique, level: level.name, count: amount(count), total });
}

/** @param {Suggestion} suggestion */
export function suggestionCard(suggestion) {
  const { rule, game, rung, toPlay } = suggestion;
  const lesson = rung ? rungLink(rung, game) : undefined;
  const title = `${lesson?.textContent}`;
  /** @type {(words: string, fragment: string) => HTMLElement} */
  const toGame = (words, fragment) => element("a", { href: new URL(`${game.id}/#${fragment}`, home) }, words);

  lesson?.replaceChildren(toPlay ? say("coach.lesson_on", { technique: title }) : say("coach.lesson"));
  const links = toPlay
    ? [toGame(say("record.todays", { level: toPlay.name }), `level=${toPlay.id}`), lesson ?? []].flat()
    : [lesson ?? [], toGame(say("coach.practise"), `practise=${rung}`)].flat();
  links.forEach((link, index) => set(link, { class: index ? "button" : "button primary" }));

  const heading = say(`coach.${rule}_title`, { technique: title, level: toPlay?.name ?? "" });
  return element(
    "section",
    { class: "suggestion" },
    element(
      "p",
      { class: "kicker" },
      element("span", {}, say("coach.next")),
      " · ",
      element("span", {}, game.name),
    ),
    element("h2", {}, heading),
    element("p", {}, ...reasonFor(suggestion)),
    element("div", { class: "buttons" }, ...links),
  );
}
