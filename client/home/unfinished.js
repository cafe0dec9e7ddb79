// The games that are begun: the latest leads the page, and the others are listed.

/** @import {Choice, Game, Save} from "../types.js" */
import { drawMiniature } from "../board/miniature.js";
import { puzzleOf } from "../board/puzzle.js";
import { levelOf, linkTo, titleOf, unfinished } from "../game/catalogue.js";
import { today, writeTime } from "../game/days.js";
import { say } from "../language/words.js";
import { home, site } from "../site/data.js";
import { element, part } from "../site/dom.js";

/** @typedef {{game: Game, id: string, choice: Choice, save: Save}} Unfinished */

/** A game that is left for longer has been given up, and is only listed. */
const LEADS_FOR_MS = 7 * 86_400_000;
/** The rest of the list is folded away. */
const GAMES_IN_VIEW = 3;

/** What was last drawn. Drawing it again would take the focus from its links. */
let drawn = "";

/** @returns {Unfinished | undefined} The game that leads the page. */
export function drawUnfinished() {
  const games = site.games
    .flatMap((game) => unfinished(game).map((each) => ({ game, ...each })))
    .sort((a, b) => b.save.played - a.save.played);
  const lead = part("resume");
  const isRecent = games.length > 0 && Date.now() - games[0].save.played < LEADS_FOR_MS;
  const toResume = isRecent ? games.shift() : undefined;
  // Today's have their own rows.
  const others = games.filter(
    ({ game, choice }) => choice.date !== today(game) || !levelOf(choice.level, game),
  );

  const summary = `${[toResume, ...others].map((each) => each && [each.game.id, each.id, each.save.played])}`;
  if (summary !== drawn) {
    lead.replaceChildren(toResume ? linkToGame(toResume) : "");
    lead.toggleAttribute("hidden", !toResume);
    drawList(others);
  }
  drawn = summary;
  return toResume;
}

/** @param {Unfinished[]} games */
function drawList(games) {
  const items = games.map((each) => element("li", {}, linkToGame(each)));
  const folded = items.splice(GAMES_IN_VIEW);
  const rest = element("summary", {}, say("record.more_games", { count: folded.length }));
  part("unfinished").hidden = !items.length;
  part("games").replaceChildren(
    element("ul", {}, ...items),
    folded.length ? element("details", {}, rest, element("ul", {}, ...folded)) : "",
  );
}

/** @param {Unfinished} unfinishedGame */
function linkToGame({ game, choice, save }) {
  const picture = element("i", { class: "miniature" });
  drawMiniature(picture, puzzleOf(game, save.puzzle), (cell) => save.digits[cell]);
  // A line does not break inside the last part, which may be a date, unless that is a setter's title.
  const unbroken = (/** @type {string} */ last) => (choice.title ? last : last.replaceAll(" ", "\u00a0"));
  const name = titleOf(choice, game).replace(/[^· ][^·]*$/, unbroken);
  const values = { count: save.digits.filter((digit) => !digit).length, time: writeTime(save.ms / 1000) };
  return element(
    "a",
    { href: new URL(`${game.id}/${linkTo(choice)}`, home) },
    picture,
    element("b", {}, name),
    " ",
    element("small", {}, say("record.to_go", values)),
    " ",
    element("span", { "data-progress": "begun" }, say("record.resume")),
  );
}
