// Each game's streak, and the longest of them at the head of the page.

/** @import {Game} from "../types.js" */
import { range } from "../board/digits.js";
import { addDays, today } from "../game/days.js";
import { say } from "../language/words.js";
import { idOf } from "../record/ids.js";
import { progress, streaks } from "../record/record.js";
import { site } from "../site/data.js";
import { element, part } from "../site/dom.js";

const DAYS_MARKED = 7;

export function drawStreaks() {
  const running = site.games.map((game) => ({ game, count: streaks(game).current }));
  for (const { game, count } of running)
    part(`${game.id}-streak`).textContent = count ? say("record.day_streak", { count }) : "";

  const [{ game, count }] = running.sort((a, b) => b.count - a.count);
  const line = part("best-streak");
  line.toggleAttribute("data-running", count > 0);
  if (count) line.replaceChildren(week(game), say("record.game_streak", { game: game.name, count }));
  else line.replaceChildren(say("record.no_streak"));
}

/**
 * A mark for each day up to today, which is filled if a daily was solved in time.
 * @param {Game} game
 */
function week(game) {
  const marks = range(DAYS_MARKED).map((index) => {
    const date = addDays(today(game), index + 1 - DAYS_MARKED);
    const isSolved = game.levels.some(({ id: level }) => progress(game, idOf({ level, date })) === "solved");
    return element("i", { class: isSolved ? "solved" : undefined });
  });
  return element("span", { class: "week" }, ...marks);
}
