// The techniques that the player's solved puzzles needed, and those that they took hints for.
// `docs/saves.md` has the format. Merging takes unions, so doing it twice changes nothing.

/** @import {Game} from "../types.js" */
import { choiceOf } from "../game/catalogue.js";
import { UNKNOWN_RUNG, names, read, write } from "./storage.js";

/**
 * @typedef {object} Solve One solved puzzle.
 * @property {string} id
 * @property {number} time When it was first solved, in milliseconds since 1970.
 * @property {string[]} hinted
 * @property {string[]} [needed]
 * @property {string} [puzzle] Its text, until `needed` has been worked out.
 *
 * @typedef {{met: string[], hinted: string[], latest: Solve[]}} Techniques
 */

/** The coach looks at five. The rest allow for a puzzle that was solved on two devices. */
const SOLVES_PER_LEVEL = 6;
/** Longer than any puzzle's text, and so than any id. */
const MOST_CHARACTERS = 30_000;

/** @param {Game} game */
const ladderOf = (game) => game.rungs.map(([id]) => id);

/**
 * Those of `known` that are in any of the lists, in the order of `known`.
 * @type {(known: string[], ...lists: unknown[]) => string[]}
 */
const among = (known, ...lists) =>
  known.filter((rung) => lists.some((list) => Array.isArray(list) && list.includes(rung)));

/** @type {(value: unknown) => value is string} */
const isText = (value) => typeof value === "string" && value.length <= MOST_CHARACTERS;

/**
 * One solve for each puzzle among the values that are solves, the latest first.
 * @type {(game: Game, values: any[]) => Solve[]}
 */
function solvesFrom(game, values) {
  const ladder = ladderOf(game);
  /** @type {Map<string, Solve>} */
  const solves = new Map();
  for (const value of values) {
    const { id, time, hinted, needed, puzzle } = value ?? {};
    if (!isText(id) || !Number.isInteger(time) || !Array.isArray(hinted)) continue;
    const other = solves.get(id);
    const isAnalysed = Array.isArray(needed) || !!other?.needed;
    solves.set(id, {
      id,
      time: Math.max(time, other?.time ?? time),
      hinted: among([...ladder, UNKNOWN_RUNG], hinted, other?.hinted),
      needed: isAnalysed ? among(ladder, needed, other?.needed) : undefined,
      puzzle: isAnalysed ? undefined : [other?.puzzle, puzzle].find(isText),
    });
  }
  return [...solves.values()].sort((a, b) => b.time - a.time || (a.id < b.id ? 1 : -1));
}

/**
 * All that is usable in the values, as one record.
 * @type {(game: Game, ...values: any[]) => Techniques}
 */
function techniquesFrom(game, ...values) {
  const listed = values.flatMap((value) => value?.latest);
  const solves = solvesFrom(game, listed);
  /** @type {Map<string, number>} */
  const counts = new Map();
  const latest = solves.filter(({ id }) => {
    const { level } = choiceOf(id);
    const before = counts.get(level) ?? 0;
    counts.set(level, before + 1);
    return before < SOLVES_PER_LEVEL;
  });
  const ladder = ladderOf(game);
  return {
    met: among(
      ladder,
      ...values.map((value) => value?.met),
      solves.flatMap(({ needed }) => needed ?? []),
    ),
    hinted: among(
      ladder,
      ...values.map((value) => value?.hinted),
      solves.flatMap(({ hinted }) => hinted),
    ),
    latest,
  };
}

/**
 * Adds the entries that games left as they were solved.
 * @type {(game: Game, value: unknown, finishes: [id: string, value: any][]) => Techniques}
 */
function withFinishes(game, value, finishes) {
  const record = techniquesFrom(game, value);
  const latest = finishes.map(([id, finish]) => {
    const { puzzle, time, hintedRungs, replay } = finish ?? {};
    const isFirstSolveUnknown = replay && !record.latest.some((solve) => solve.id === id);
    return {
      id,
      time,
      puzzle,
      hinted: isFirstSolveUnknown ? [hintedRungs, UNKNOWN_RUNG].flat() : hintedRungs,
    };
  });
  return techniquesFrom(game, record, { latest });
}

/** @param {Game} game */
export function readTechniques(game) {
  /** @type {[string, unknown][]} */
  const finishes = names(game, "finished:").map((id) => [id, read(game, `finished:${id}`)]);
  return withFinishes(game, read(game, "techniques"), finishes);
}

/**
 * Moves the finishes that are waiting into the record, along with whatever else is given.
 * @type {(game: Game, more?: Partial<Techniques>) => void}
 */
export function storeTechniques(game, more) {
  const waiting = names(game, "finished:");
  if (!waiting.length && !more) return;
  // If storage is full, a finish must not go before the record has it.
  if (!write(game, "techniques", techniquesFrom(game, readTechniques(game), more))) return;
  for (const id of waiting) write(game, `finished:${id}`);
}

/** @type {(game: Game, entries: [name: string, value: unknown][]) => void} */
export function importTechniques(game, entries) {
  /** @type {[string, unknown][]} */
  const finishes = entries
    .filter(([name]) => name.startsWith("finished:"))
    .map(([name, value]) => [name.slice("finished:".length), value]);
  const theirs = withFinishes(game, new Map(entries).get("techniques"), finishes);
  if (theirs.latest.length + theirs.met.length + theirs.hinted.length) storeTechniques(game, theirs);
}
