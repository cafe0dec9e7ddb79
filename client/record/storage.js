// What the browser keeps: games in progress, results and settings. `docs/saves.md` has the format.

/** @import {Game, Puzzle, Result, Save} from "../types.js" */
import { LAYERS, LAYER_NAMES, layersFrom } from "../board/layers.js";
import { puzzleOf } from "../board/puzzle.js";
import { root } from "../site/addresses.js";
import { html } from "../site/dom.js";

/** Stands for hints whose techniques were not recorded. */
export const UNKNOWN_RUNG = "?";

/** What could not be stored, so that play can go on. @type {Map<string, string | undefined>} */
const unsaved = new Map();

export const isSaving = () => !unsaved.size && attempt(() => localStorage.length) !== undefined;

/**
 * Sites that share an origin are told apart by their paths.
 * @param {Pick<Game, "id">} game
 */
const prefix = (game) => `${html.dataset.prefix}.${game.id}.v1:${root.pathname}:`;

/**
 * Storage may be blocked, full or corrupt, and none of that may stop a game.
 * @template T
 * @param {() => T} action
 */
function attempt(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** @type {(game: Pick<Game, "id">, name: string) => string | null | undefined} */
function storedText(game, name) {
  const key = prefix(game) + name;
  return unsaved.has(key) ? unsaved.get(key) : attempt(() => localStorage.getItem(key));
}

/** @type {(game: Pick<Game, "id">, name: string) => any} */
export function read(game, name) {
  const text = storedText(game, name);
  return text ? attempt(() => JSON.parse(text)) : undefined;
}

/**
 * With no value, removes the entry.
 * @type {(game: Game, name: string, value?: unknown) => boolean}
 */
export function write(game, name, value) {
  const key = prefix(game) + name;
  const text = JSON.stringify(value);
  unsaved.set(key, text);
  return !!attempt(() => {
    if (text) localStorage.setItem(key, text);
    else localStorage.removeItem(key);
    return unsaved.delete(key);
  });
}

/**
 * The rest of each entry's name that starts with `kind`.
 * @type {(game: Game, kind: string) => string[]}
 */
export function names(game, kind) {
  const keys = new Set([...(attempt(() => Object.keys(localStorage)) ?? []), ...unsaved.keys()]);
  const start = prefix(game) + kind;
  return [...keys].filter((key) => key.startsWith(start)).map((key) => key.slice(start.length));
}

/** @type {(value: number, limit: number) => boolean} */
const isBelow = (value, limit) => Number.isInteger(value) && value >= 0 && value < limit;

/**
 * A save with just its known fields, or nothing if the value is not one.
 * @param {Game} game
 * @param {any} value What was found in storage or in a file.
 * @returns {Save | undefined}
 */
export function saveFrom(game, value) {
  return attempt(() => {
    const { puzzle, undo, redo, ms, hints, checks, played, tools } = value;
    if (typeof puzzle !== "string") return undefined;
    const blank = value.digits.map(() => 0);
    const layers = layersFrom((name) =>
      LAYERS[name].isOptional ? (value[name] ?? [...blank]) : value[name],
    );
    const flags = {
      assisted: !!value.assisted,
      late: !!value.late,
      paused: !!value.paused,
      replay: !!value.replay,
    };
    const [hinted, received] = [value.hinted, value.received].map((each) =>
      isBelow(each, Infinity) ? each : undefined,
    );
    const unrecorded = hints ? [UNKNOWN_RUNG] : [];
    const hintedRungs = Array.isArray(value.hintedRungs) ? value.hintedRungs.map(String) : unrecorded;
    const save = {
      puzzle,
      effort: Number.isFinite(value.effort) ? value.effort : undefined,
      title: typeof value.title === "string" ? value.title : undefined,
      ruleset: typeof value.ruleset === "string" ? value.ruleset : undefined,
      ...layers,
      undo,
      redo,
      ms,
      hints,
      checks,
      played,
      hinted,
      hintedRungs,
      received,
      tools,
      ...flags,
    };
    const hasCounts = [ms, hints, checks, played].every((count) => isBelow(count, Infinity));
    return hasCounts && fits(save, puzzleOf(game, puzzle)) ? save : undefined;
  });
}

/** @type {(save: Save, puzzle: Puzzle) => boolean} */
function fits(save, { size, givens }) {
  const limits = [givens.length, ...LAYER_NAMES.map((name) => LAYERS[name].limit(size))];
  const entries = [
    ...givens.map((_, cell) => [cell, ...LAYER_NAMES.map((name) => save[name][cell])]),
    ...save.undo.flat(),
    ...save.redo.flat(),
  ];
  return (
    LAYER_NAMES.every((name) => Array.isArray(save[name]) && save[name].length === givens.length) &&
    givens.every((given, cell) => !given || given === save.digits[cell]) &&
    entries.every(
      (entry) => entry.length > 1 && entry.every((number, index) => isBelow(number, limits[index])),
    )
  );
}

/**
 * Every move reads its save first. While that is what this page last wrote, it needs no checking.
 * @type {{text?: string | null, save?: Save}}
 */
let lastWritten = {};

/** @type {(game: Game, id: string) => Save | undefined} */
export function readSave(game, id) {
  const name = `game:${id}`;
  return storedText(game, name) === lastWritten.text ? lastWritten.save : saveFrom(game, read(game, name));
}

/** @type {(game: Game, id: string, save: Save) => void} */
export function writeSave(game, id, save) {
  write(game, `game:${id}`, save);
  lastWritten = { text: storedText(game, `game:${id}`), save };
}

/**
 * An unfinished game whose puzzle was solved elsewhere. It waits for a replay.
 * @type {(game: Game, id: string) => Save | undefined}
 */
export const readShelved = (game, id) => saveFrom(game, read(game, `shelved:${id}`));

/**
 * A board that was only looked at has a save, for its clock, but is not a game.
 * @param {Save} save
 */
export const isBegun = (save) => save.assisted || save.replay || save.undo.length + save.redo.length > 0;

/**
 * The saved games with their ids, the latest first.
 * @param {Game} game
 */
export function saves(game) {
  const found = names(game, "game:").flatMap((id) => {
    const save = readSave(game, id);
    return save ? [{ id, save }] : [];
  });
  return found.sort((a, b) => b.save.played - a.save.played);
}

const RESULT_FIELDS = /** @type {const} */ ([
  "seconds",
  "hints",
  "checks",
  "assisted",
  "late",
  "minute",
  "zone",
  "replayed",
]);

/** @type {(row: unknown) => Result | undefined} */
export function resultFrom(row) {
  // Only a result that has been replayed has the last field.
  const lengths = [RESULT_FIELDS.length - 1, RESULT_FIELDS.length];
  if (!Array.isArray(row) || !lengths.includes(row.length) || !row.every(Number.isFinite)) return undefined;
  return /** @type {Result} */ (Object.fromEntries(row.map((value, index) => [RESULT_FIELDS[index], value])));
}

/** @param {Result} result */
export const rowOf = (result) => RESULT_FIELDS.flatMap((field) => result[field] ?? []);

/**
 * In minutes since 1970.
 * @param {Result} [result]
 */
export const lastSolved = (result) => result?.replayed ?? result?.minute ?? 0;

/**
 * An id's start, which results share an entry by, and its end. A month of one level has one start, and so do
 * the fresh puzzles whose digests have one first figure.
 * @param {string} id
 */
export function splitId(id) {
  const cut = id.includes("~") ? id.indexOf("~") + 2 : -2;
  return [id.slice(0, cut), id.slice(cut)];
}

/** @type {(game: Pick<Game, "id">, id: string) => Result | undefined} */
export function readResult(game, id) {
  const [start, end] = splitId(id);
  return resultFrom(read(game, `solved:${start}`)?.[end]);
}

/** @type {(game: Game, id: string, result: Result) => boolean} */
export function writeResult(game, id, result) {
  const [start, end] = splitId(id);
  return write(game, `solved:${start}`, { ...read(game, `solved:${start}`), [end]: rowOf(result) });
}
