// The level that a player plays a game at.

/** @import {Game, Level} from "../types.js" */
import { levelOf, unfinished } from "../game/catalogue.js";
import { results } from "../record/record.js";
import { lastSolved } from "../record/storage.js";

const MINUTE = 60_000;

/**
 * The one that they last made a move at, or else the first. A board that was only looked at does not count.
 * @type {(game: Game) => Level}
 */
export function ownLevel(game) {
  const played = [
    ...unfinished(game).map(({ choice, save }) => ({ choice, time: save.played })),
    ...results(game).map(({ choice, result }) => ({ choice, time: lastSolved(result) * MINUTE })),
  ];
  let latest = { level: game.levels[0], time: -Infinity };
  for (const { choice, time } of played) {
    // A player's own puzzle has no level, and the site may have dropped one.
    const level = levelOf(choice.level, game);
    if (level && time > latest.time) latest = { level, time };
  }
  return latest.level;
}
