// The bank's puzzles that can stand in for a fresh one.

/** @import {Choice, Level} from "../types.js" */
import { range } from "../board/digits.js";
import { rotation, unfinished } from "../game/catalogue.js";
import { addDays, today } from "../game/days.js";
import { numberedInTurn } from "../game/practice.js";
import { numbersSolvedAsDailies } from "../record/record.js";
import { game } from "../site/data.js";

/**
 * The best first. Without practice puzzles, those are the dailies whose next day is furthest off. Today's is
 * left out, and so is any that the player has begun or solved as a daily.
 * @type {(level: Level) => Promise<Choice[]>}
 */
export async function sparesOf(level) {
  const inTurn = numberedInTurn(level.id);
  if (level.practice) return inTurn;

  const numberOn = await rotation(game, level.id);
  const coming = range(level.dailies).map((days) => numberOn(addDays(today(game), days)));
  const begun = unfinished(game).flatMap(({ choice }) =>
    choice.level === level.id && choice.date ? numberOn(choice.date) : [],
  );
  const taken = new Set([coming[0], ...begun, ...(await numbersSolvedAsDailies(game, level))]);
  const daysOff = (/** @type {Choice} */ { number = 0 }) =>
    coming.includes(number) ? coming.indexOf(number) : coming.length;
  return inTurn.filter(({ number = 0 }) => !taken.has(number)).sort((a, b) => daysOff(b) - daysOff(a));
}
