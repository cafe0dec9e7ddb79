// What to play after this puzzle.

/** @import {Choice, Level} from "../types.js" */
import { makeAhead } from "../fresh/ahead.js";
import { sparesOf } from "../fresh/spares.js";
import { say } from "../language/words.js";
import { idOf } from "../record/ids.js";
import { readResult } from "../record/storage.js";
import { game, isFramed } from "../site/data.js";
import { levelOf, todays } from "./catalogue.js";

/** @param {Choice} choice */
const isUnsolved = (choice) => !readResult(game, idOf(choice));

/**
 * Today's puzzle of this level comes first, since it keeps the streak. After a daily comes a harder level's,
 * and otherwise another of this level, whose making starts now.
 * @type {(solved: Choice) => Promise<{choice: Choice, label: string} | undefined>}
 */
export async function nextStep(solved) {
  const level = levelOf(solved.level) ?? game.levels[0];
  makeAhead(level.id);
  const harder = solved.level && !solved.date ? [] : game.levels.slice(game.levels.indexOf(level) + 1);
  const next = [level, ...harder].find(({ id }) => isUnsolved(todays(id)));
  if (next) {
    const label = say(next === level ? "record.todays" : "record.next_level", { level: next.name });
    return { choice: todays(next.id), label };
  }
  const choice = await anotherOf(level);
  return choice && { choice, label: say("record.another") };
}

/**
 * A frame makes no puzzles.
 * @type {(level: Level) => Promise<Choice | undefined>}
 */
const anotherOf = async (level) =>
  isFramed ? (await sparesOf(level)).find(isUnsolved) : { level: level.id };
