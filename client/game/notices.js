// What the message says of the game itself: its result, and what stays true from one move to the next.

/** @import {Words} from "../types.js" */
/** @import {Scene} from "./scene.js" */
import { say } from "../language/words.js";
import { idOf } from "../record/ids.js";
import { isBegun, isSaving, readResult } from "../record/storage.js";
import { game, isFramed, site } from "../site/data.js";
import { element } from "../site/dom.js";
import { levelOf, linkTo, todays } from "./catalogue.js";
import { today, writeTime } from "./days.js";
import { withRetry } from "./download-status.js";
import { estimate } from "./estimate.js";

/** @type {(scene: Scene) => Words} */
export function outcome({ session: { result, replaySeconds } }) {
  if (!result) return [];
  const time = writeTime(result.seconds);
  const words = [element("strong", {}, say(result.assisted ? "solved_assisted" : "solved", { time }))];
  return replaySeconds === undefined
    ? words
    : [...words, " ", say("replayed", { time: writeTime(replaySeconds) })];
}

/**
 * Where there are cages, the rules give way to the cage of the first cell that is picked.
 * @param {Scene} scene
 */
export const isWelcoming = ({ session, sheet, showsCombinations }) =>
  !isBegun(session.save) && !showsCombinations && !(session.puzzle.cages.length && sheet?.isOpen === false);

/** @type {(scene: Scene) => Words[]} */
export function notices(scene) {
  const { page, session, guide, aside } = scene;
  const { choice, result, recorded, save, puzzle } = session;
  const isQuiet = !result && !guide.message && !aside && !page.downloads.remark;
  const newer = todays(choice.level);
  const isOld = choice.date && choice.date < today(game) && levelOf(choice.level);

  const standing = [];
  if (isQuiet && save.digits.every(Boolean))
    standing.push([say(site.commandsOff.includes("check") ? "full_without_check" : "full_but_wrong")]);
  // In a frame, `embed/frame.js` says so.
  if (!isSaving() && !isFramed) standing.push([say("not_saved")]);
  if (scene.lacksSolver) standing.push(withRetry("no_solver", () => page.retrySolver()));
  if (isQuiet && recorded) standing.push([say("replay", { time: writeTime(recorded.seconds) })]);
  else if (isQuiet && session.isLate) standing.push([say("late")]);
  if (isOld && !readResult(game, idOf(newer)))
    standing.push([element("a", { href: linkTo(newer) }, say("new_day"))]);
  if (page.frameNotices && (result || (isQuiet && !isBegun(save))))
    standing.push(...page.frameNotices(choice));
  if (isQuiet && !standing.length && isWelcoming(scene))
    standing.push([say(`${game.id}_welcome`, { size: puzzle.size })]);
  if (isQuiet && !recorded && isWelcoming(scene)) standing.unshift(estimate(session));
  return standing;
}
