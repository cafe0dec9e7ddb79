// Merges what a player has done elsewhere into what is stored, a puzzle at a time. It loses no result,
// streak or work. `docs/saves.md` has the rules.

/** @import {Game, Result, Save} from "../types.js" */
import { puzzleOf } from "../board/puzzle.js";
import { choiceOf } from "../game/catalogue.js";
import { dayNumber } from "../game/days.js";
import { amount, say } from "../language/words.js";
import { idOf } from "./ids.js";
import { mergeGames } from "./merge-games.js";
import { isBegun, lastSolved, readResult, readSave, readShelved, write, writeResult } from "./storage.js";

const MINUTE_MS = 60_000;
const MINUTES_IN_A_DAY = 24 * 60;

/**
 * @typedef {{result?: Result, save?: Save, shelved?: Save}} Side What one browser has of one puzzle.
 * @typedef {"result" | "game" | "two_games" | "other_puzzle" | "shelved"} Change
 */

/** @type {(one: unknown, other: unknown) => boolean} */
const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/**
 * Returns what it changed.
 * @type {(game: Game, id: string, theirs: Side) => Change[]}
 */
export function mergePuzzle(game, id, theirs) {
  /** @type {Side} */
  const ours = { result: readResult(game, id), save: readSave(game, id), shelved: readShelved(game, id) };
  const result = mergeResults(id, ours, theirs);
  /** @type {Change[]} */
  const changes = [];

  /** @type {(one: Save | undefined, other: Save | undefined) => Save | undefined} */
  function join(one, other) {
    if (!one || !other) return one ?? other;
    if (one.puzzle === other.puzzle) {
      const { save, wereApart } = mergeGames(puzzleOf(game, one.puzzle), one, other);
      if (wereApart) changes.push("two_games");
      return save;
    }
    // The two sites had different puzzles under one name.
    if (!isBegun(other)) return one;
    const ownId = idOf({ level: "", text: other.puzzle });
    if (!isBegun(one) || id === ownId) return other;
    const moved = mergePuzzle(game, ownId, { save: other });
    changes.push(...moved.map((change) => (change === "game" ? "other_puzzle" : change)));
    return one;
  }

  /** @type {Save | undefined} */
  let save;
  let shelved = join(ours.shelved, theirs.shelved);
  for (const [side, other] of [
    [ours, theirs],
    [theirs, ours],
  ]) {
    if (!side.save || (result && !isBegun(side.save))) continue;
    if (isOvertaken(side.save, side.result, other.result)) shelved = join(shelved, side.save);
    else save = join(save, side.save);
  }

  if (result && !isSame(result, ours.result)) {
    writeResult(game, id, result);
    changes.push("result");
  }
  if (!isSame(shelved, ours.shelved)) {
    // If storage is full, the game must not go before its copy on the shelf has arrived.
    if (!write(game, `shelved:${id}`, shelved)) return changes;
    changes.push("shelved");
  }
  if (!isSame(save, ours.save)) {
    write(game, `game:${id}`, save);
    if (save && isBegun(save)) changes.push("game");
  }
  return changes;
}

/**
 * Whether the other side has solved the puzzle since this game was played.
 * @type {(save: Save, own: Result | undefined, others: Result | undefined) => boolean}
 */
const isOvertaken = (save, own, others) =>
  !!others &&
  (!own || lastSolved(others) > lastSolved(own)) &&
  lastSolved(others) >= Math.floor(save.played / MINUTE_MS);

/**
 * It has the better time, and counts towards the streak if either side's play would.
 * @type {(id: string, ours: Side, theirs: Side) => Result | undefined}
 */
function mergeResults(id, ours, theirs) {
  const results = [ours.result ?? [], theirs.result ?? []].flat();
  if (!results.length) return undefined;
  const [best] = [...results].sort((a, b) => a.assisted - b.assisted || a.seconds - b.seconds);
  const { date } = choiceOf(id);
  const wasOpenedOnItsDay = [ours, theirs].some(({ save }) => save?.late === false);
  const onTime =
    results.find(({ late }) => !late) ??
    results.find((result) => date && wasOpenedOnItsDay && daySolved(result) <= dayNumber(date) + 1);

  const minute = Math.min(...results.map((result) => result.minute));
  const merged = { ...best, late: +!onTime, minute, zone: (onTime ?? best).zone };
  const last = Math.max(...results.map(lastSolved));
  return last > minute ? { ...merged, replayed: last } : merged;
}

/** @param {Result} result */
const daySolved = ({ minute, zone }) => Math.floor((minute + zone) / MINUTES_IN_A_DAY);

/**
 * A sentence for each of these kinds of change that there was.
 * @type {(changes: Change[], kinds: Change[]) => string[]}
 */
export const changesInWords = (changes, kinds) =>
  kinds.flatMap((kind) => {
    const count = changes.filter((change) => change === kind).length;
    return count ? say(`record.merged_${kind}`, { count: amount(count) }) : [];
  });
