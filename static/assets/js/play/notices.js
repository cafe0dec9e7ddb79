// What the message says of the game itself: its result, and what stays true from one move to the next.

/** @import {Choice} from "../types.js" */
/** @import {Scene} from "./screen.js" */
import { idOf, levelOf, linkTo, todays } from "./catalogue.js";
import { addDays, today, writeTime } from "./days.js";
import { element, game, html, say, withRetry } from "./page.js";
import { site } from "./site-data.js";
import { isBegun, isSaving, readResult, readSave } from "./storage.js";

/** @typedef {(Node | string)[]} Phrase */

/** @type {(scene: Scene) => Phrase} */
export function outcome({ session: { result, replaySeconds } }) {
  if (!result) return [];
  const time = writeTime(result.seconds);
  const words = [element("strong", {}, say(result.assisted ? "solved_assisted" : "solved", { time }))];
  return replaySeconds === undefined
    ? words
    : [...words, " ", say("replayed", { time: writeTime(replaySeconds) })];
}

/** @type {(scene: Scene) => Phrase[]} */
export function notices({ session, guide, aside, delay, lacksSolver }) {
  const { choice, result, recorded, save, puzzle } = session;
  const isQuiet = !result && !guide.message && !aside && !delay;
  const newer = todays(choice.level);
  const isOld = choice.date && choice.date < today(game) && levelOf(choice.level);

  const standing = [];
  if (isQuiet && save.digits.every(Boolean))
    standing.push([say(site.commandsOff.includes("check") ? "full_without_check" : "full_but_wrong")]);
  // In a frame, `extras/embedded.js` says so.
  if (!isSaving() && !html.hasAttribute("data-framed")) standing.push([say("not_saved")]);
  if (lacksSolver) standing.push(withRetry("no_solver"));
  if (isQuiet && recorded) standing.push([say("replay", { time: writeTime(recorded.seconds) })]);
  else if (isQuiet && session.isLate) standing.push([say("late")]);
  if (isOld && !readResult(game, idOf(newer)))
    standing.push([element("a", { href: linkTo(newer) }, say("new_day"))]);
  const left = (result || (isQuiet && !isBegun(save))) && leftFromYesterday(choice);
  if (left) standing.push([element("a", { href: linkTo(left) }, say("yesterday_unfinished"))]);
  if (isQuiet && !standing.length && !isBegun(save))
    standing.push([say(`${game.id}_welcome`, { size: puzzle.size })]);
  return standing;
}

/**
 * A frame opens on today's puzzle, and has no calendar or home page to lead back to a game.
 * @param {Choice} choice
 */
function leftFromYesterday({ level, date }) {
  if (!html.hasAttribute("data-framed") || date !== today(game)) return undefined;
  const levels = html.hasAttribute("data-chosen") ? [level] : [level, ...game.levels.map(({ id }) => id)];
  return levels
    .map((level) => ({ level, date: addDays(date, -1) }))
    .find((choice) => {
      const save = readSave(game, idOf(choice));
      return save && isBegun(save) && !save.replay;
    });
}
