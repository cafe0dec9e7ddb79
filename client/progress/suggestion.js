// Chooses the one thing to suggest, by the first rule that gives one. It reads no storage and no clock.

/** @import {Game, Level} from "../types.js" */
/** @import {History, Play} from "./history.js" */
import { tallyOf } from "../record/drills.js";
import { UNKNOWN_RUNG } from "../record/storage.js";

/**
 * @typedef {object} Suggestion
 * @property {"hinted" | "step_up" | "needed" | "keep_going" | "first"} rule
 * @property {Game} game
 * @property {Level} level The one that the reason speaks of.
 * @property {string} [rung] The technique to learn.
 * @property {Level} [toPlay] If what is suggested is a level's daily.
 * @property {number} [count] How many puzzles the reason is true of.
 * @property {number} [total] Among how many of the latest.
 */

/** How many of a level's latest puzzles are looked at. */
const PUZZLES_LOOKED_AT = 5;
const LATELY_MINUTES = 30 * 24 * 60;
/** One puzzle may have been luck. */
const SOLVES_TO_MANAGE = 2;
const SOLVES_TO_STEP_UP = 3;

/** @type {(plays: Play[], holds: (play: Play) => boolean) => Play[]} */
function takeWhile(plays, holds) {
  const end = plays.findIndex((play) => !holds(play));
  return end < 0 ? plays : plays.slice(0, end);
}

/** @type {(plays: Play[], level: Level) => Play[]} */
const latestAt = (plays, level) =>
  plays.filter((play) => play.level === level.id).slice(0, PUZZLES_LOOKED_AT);

/**
 * Whether the player has done without hints for it since their last, at any level.
 * @type {(plays: Play[], rung: string) => boolean}
 */
function manages(plays, rung) {
  const since = takeWhile(plays, ({ hinted }) => !hinted.includes(rung));
  return since.filter(({ managed }) => managed.includes(rung)).length >= SOLVES_TO_MANAGE;
}

/**
 * The technique with hints in the most of a level's latest puzzles; of equals, the latest, and then the hardest.
 * @type {(histories: History[], since: number) => Suggestion | undefined}
 */
function mostHinted(histories, since) {
  const candidates = histories.flatMap(({ game, plays }) =>
    game.levels.flatMap((level) =>
      game.rungs.flatMap(([rung], height) => {
        const hasHint = (/** @type {Play} */ play) => play.hinted.includes(rung);
        // The count would be a guess beyond a puzzle whose hints are not known.
        const known = takeWhile(
          latestAt(plays, level),
          (play) => hasHint(play) || !play.hinted.includes(UNKNOWN_RUNG),
        );
        const hinted = known.filter(hasHint);
        if (!hinted.length || hinted[0].minute < since || manages(plays, rung)) return [];
        const suggestion = { game, level, rung, count: hinted.length, total: known.length };
        return [{ suggestion, minute: hinted[0].minute, height }];
      }),
    ),
  );
  const [best] = candidates.sort(
    (a, b) => b.suggestion.count - a.suggestion.count || b.minute - a.minute || b.height - a.height,
  );
  return best && { rule: "hinted", ...best.suggestion };
}

/**
 * After a run without help at the hardest level that was solved lately: the next, and a technique of that.
 * @type {(history: History, since: number) => Suggestion | undefined}
 */
function stepUp({ game, plays, met }, since) {
  // Such a game's levels are kinds of puzzle, so none comes after another.
  if (game.hasRules) return undefined;
  const solvedLately = plays.filter(({ isSolved, minute }) => isSolved && minute >= since);
  const levels = [...game.levels].sort((a, b) => a.grade - b.grade);
  const level = levels.findLast(({ id }) => solvedLately.some((play) => play.level === id));
  const toPlay = level && levels[levels.indexOf(level) + 1];
  if (!level || !toPlay) return undefined;
  const counted = plays.filter(({ isSolved, isAssisted }) => isSolved || isAssisted);
  const count = takeWhile(latestAt(counted, level), ({ isAssisted }) => !isAssisted).length;
  if (count < SOLVES_TO_STEP_UP) return undefined;
  const isNew = (/** @type {string} */ id) => game.tiers[id] > level.grade && !met.includes(id);
  const [rung] = game.rungs.find(([id]) => game.tiers[id] === toPlay.grade && isNew(id)) ?? [];
  return { rule: "step_up", game, level, toPlay, rung, count };
}

/**
 * The hardest technique of the last puzzle solved, unless the player has shown that they know it.
 * @type {(history: History) => Suggestion | undefined}
 */
function hardestNeeded({ game, plays, drills }) {
  const last = plays.find(({ isSolved }) => isSolved);
  const level = game.levels.find(({ id }) => id === last?.level);
  const [rung] = game.rungs.findLast(([id]) => last?.needed.includes(id)) ?? [];
  if (!level || !rung || tallyOf(drills[rung]).isFinished || manages(plays, rung)) return undefined;
  return { rule: "needed", game, level, rung };
}

/**
 * Today's puzzle at the level last played or, for a player who has solved none, a first lesson.
 * @type {(histories: History[]) => Suggestion}
 */
function playOn(histories) {
  const [{ game, plays, drills }] = histories;
  const [level = game.levels[0]] = plays.flatMap((play) => game.levels.filter(({ id }) => id === play.level));
  const count = histories.flatMap((history) => history.plays).filter(({ isSolved }) => isSolved).length;
  if (count) return { rule: "keep_going", game, level, toPlay: level, count };
  const [rung] = game.rungs.find(([id]) => !tallyOf(drills[id]).isFinished) ?? game.rungs[0];
  return { rule: "first", game, level, rung };
}

/**
 * @param {History[]} histories One for each of the site's games.
 * @param {number} now In minutes since 1970.
 * @returns {Suggestion}
 */
export function suggest(histories, now) {
  const since = now - LATELY_MINUTES;
  const lastPlayed = (/** @type {History} */ { plays }) => plays[0]?.minute ?? 0;
  const inOrder = [...histories].sort((a, b) => lastPlayed(b) - lastPlayed(a));
  return (
    mostHinted(inOrder, since) ??
    inOrder.map((history) => stepUp(history, since)).find(Boolean) ??
    hardestNeeded(inOrder[0]) ??
    playOn(inOrder)
  );
}
