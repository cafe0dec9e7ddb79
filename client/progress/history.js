// All that is stored about a player's techniques in one game, gathered for the coach.

/** @import {Drills} from "../record/drills.js" */
/** @import {Game} from "../types.js" */
import { choiceOf } from "../game/catalogue.js";
import { drillsDone } from "../record/drills.js";
import { results } from "../record/record.js";
import { UNKNOWN_RUNG, isBegun, names, readShelved, saves } from "../record/storage.js";
import { readTechniques } from "../record/techniques.js";

/**
 * @typedef {object} Play A puzzle that was solved, or begun.
 * @property {string} level Empty for a puzzle of the player's own.
 * @property {number} minute When it was first solved, or else last played.
 * @property {boolean} isSolved
 * @property {boolean} isAssisted
 * @property {string[]} hinted It has `UNKNOWN_RUNG` if there may have been hints for others.
 * @property {string[]} managed The rungs that it is known to have needed, and that the player had no help with.
 * @property {string[]} needed Empty if that is not known.
 *
 * @typedef {object} History
 * @property {Game} game
 * @property {Play[]} plays The latest first.
 * @property {string[]} met
 * @property {string[]} hinted
 * @property {Drills} drills
 */

const MINUTE_MS = 60_000;

/** @type {(game: Game) => History} */
export function historyOf(game) {
  const record = readTechniques(game);
  const solves = new Map(record.latest.map((solve) => [solve.id, solve]));
  const begun = new Map(saves(game).flatMap(({ id, save }) => (isBegun(save) ? [[id, save]] : [])));
  const shelved = new Map(names(game, "shelved:").map((id) => [id, readShelved(game, id)]));
  const hintedInSaves = (/** @type {string} */ id) =>
    [begun.get(id), shelved.get(id)].flatMap((save) => save?.hintedRungs ?? []);

  /** @type {Map<string, Play>} */
  const plays = new Map();
  for (const [id, { played, assisted }] of begun) {
    plays.set(id, {
      level: choiceOf(id).level,
      minute: played / MINUTE_MS,
      isSolved: false,
      isAssisted: assisted,
      hinted: hintedInSaves(id),
      needed: [],
      managed: [],
    });
  }
  for (const { id, choice, result } of results(game)) {
    const { hinted: hintedInSolves = [UNKNOWN_RUNG], needed = [], time = 0 } = solves.get(id) ?? {};
    const hinted = [...hintedInSolves, ...hintedInSaves(id)];
    // Help that was no hint, such as the walkthrough, may have been with any of them.
    const hadOtherHelp = hinted.includes(UNKNOWN_RUNG) || (result.assisted && !result.hints);
    plays.set(id, {
      level: choice.level,
      // A result has only its minute, and two small puzzles may share one.
      minute: Math.floor(time / MINUTE_MS) === result.minute ? time / MINUTE_MS : result.minute,
      isSolved: true,
      isAssisted: !!result.assisted || hinted.some((rung) => rung !== UNKNOWN_RUNG),
      hinted,
      needed,
      managed: hadOtherHelp ? [] : needed.filter((rung) => !hinted.includes(rung)),
    });
  }

  const hinted = new Set([...record.hinted, ...[...begun.keys(), ...shelved.keys()].flatMap(hintedInSaves)]);
  return {
    game,
    plays: [...plays.values()].sort((a, b) => b.minute - a.minute),
    met: record.met,
    hinted: game.rungs.map(([id]) => id).filter((rung) => hinted.has(rung)),
    drills: drillsDone(game),
  };
}
