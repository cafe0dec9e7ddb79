// The drills whose step the player has found. A tick is never taken away.

/** @import {Game} from "../types.js" */
import { read, write } from "./storage.js";

/** @typedef {Record<string, number[] | undefined>} Drills By rung, 1 or 0 for each drill of its lesson. */

/** More than any lesson has. */
const MOST_DRILLS = 20;

/** @type {(game: Game, value: any) => Drills} */
function drillsFrom(game, value) {
  const isValid = (/** @type {unknown} */ ticks) =>
    Array.isArray(ticks) &&
    ticks.length <= MOST_DRILLS &&
    ticks.includes(1) &&
    ticks.every((tick) => tick === 0 || tick === 1);
  return Object.fromEntries(game.rungs.flatMap(([id]) => (isValid(value?.[id]) ? [[id, value[id]]] : [])));
}

/** @param {Game} game */
export const drillsDone = (game) => drillsFrom(game, read(game, "drills"));

/** @param {number[]} [ticks] */
export function tallyOf(ticks = []) {
  const done = ticks.filter(Boolean).length;
  return { done, count: ticks.length, isFinished: done > 0 && done === ticks.length };
}

/** @type {(game: Game, rung: string, place: number, count: number) => void} */
export function tickDrill(game, rung, place, count) {
  const drills = drillsDone(game);
  const ticks = Array.from({ length: count }, (_, index) => +(index === place || !!drills[rung]?.[index]));
  write(game, "drills", drillsFrom(game, { ...drills, [rung]: ticks }));
}

/** @type {(game: Game, entries: [name: string, value: unknown][]) => void} */
export function importDrills(game, entries) {
  const drills = drillsDone(game);
  const theirs = Object.entries(drillsFrom(game, new Map(entries).get("drills")));
  for (const [rung, ticks = []] of theirs)
    drills[rung] = (drills[rung] ?? ticks).map((tick, index) => tick || ticks[index] || 0);
  if (theirs.length) write(game, "drills", drillsFrom(game, drills));
}
