// What a record holds, in words.

/** @import {Result} from "../types.js" */
import { list } from "../language/list.js";
import { amount, say } from "../language/words.js";

/**
 * "12 solved puzzles and 1 unfinished game". It is empty if there are neither.
 * @param {{results: Result[], unfinished: number}[]} games
 */
export function contentsInWords(games) {
  const counts = {
    count_solved: games.reduce((total, { results }) => total + results.length, 0),
    count_unfinished: games.reduce((total, { unfinished }) => total + unfinished, 0),
  };
  const parts = Object.entries(counts).filter(([, count]) => count);
  return `${list(parts.map(([key, count]) => say(`progress.${key}`, { count: amount(count) })))}`;
}
