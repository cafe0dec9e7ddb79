// A player's whole record: export, import and forget. They cover every game on the site.

/** @import {Game} from "../types.js" */
/** @import {Side} from "./merge.js" */
import { addEveryGamesBoards } from "../board/every-game.js";
import { MOST_CHARACTERS } from "../entry/examine.js";
import { today } from "../game/days.js";
import { amount, say } from "../language/words.js";
import { site } from "../site/data.js";
import { element } from "../site/dom.js";
import { importDrills } from "./drills.js";
import { changesInWords, mergePuzzle } from "./merge.js";
import { pacesFrom } from "./pace.js";
import { countSolved, noteArrivals, noteCopy } from "./reminder.js";
import { settingsFrom } from "./settings.js";
import { isBegun, isSaving, names, read, resultFrom, saveFrom, splitId, write } from "./storage.js";
import { importTechniques } from "./techniques.js";
import { askToKeepStorage } from "./upkeep.js";

const FORMAT = "gridpress-record";
const VERSION = 1;
/** Far more than a browser could store. */
const MOST_BYTES = 20 << 20;
/** Entries that are of use only in the browser that wrote them. */
const NOT_EXPORTED = /^(round:.*|to-beat|copied|sheet|sheet-form)$/;

/** @typedef {{format: string, version: number, games: Record<string, Record<string, any>>}} PlayersRecord */

/** @returns {PlayersRecord} */
export function wholeRecord() {
  /** @param {Game} game */
  function entries(game) {
    const exported = names(game, "").filter((name) => !NOT_EXPORTED.test(name));
    return Object.fromEntries(exported.map((name) => [name, read(game, name)]));
  }
  const games = Object.fromEntries(site.games.map((game) => [game.id, entries(game)]));
  return { format: FORMAT, version: VERSION, games };
}

/** @type {(ending: string, type: string) => File} */
export const recordAsFile = (ending, type) =>
  new File([JSON.stringify(wholeRecord())], `puzzle-record-${today(site.games[0])}.${ending}`, { type });

/** Downloads the record, and returns the file's name. */
export function exportRecord() {
  const file = recordAsFile("json", "application/json");
  element("a", { href: URL.createObjectURL(file), download: file.name }).click();
  noteCopy();
  return file.name;
}

/**
 * Merges a file into what is stored, and says how that went.
 * @param {Blob} file
 */
export async function importRecord(file) {
  const record =
    file.size > MOST_BYTES
      ? undefined
      : await file
          .text()
          .then(JSON.parse)
          .catch(() => undefined);
  const refusal = refusalOf(record);
  return refusal ? say(`record.${refusal}`) : mergeRecord(record);
}

/**
 * Why a value cannot be merged, if it cannot.
 * @param {any} record
 */
export function refusalOf(record) {
  if (record?.format !== FORMAT || !Number.isInteger(record.version)) return "not_a_record";
  return record.version > VERSION ? "newer_record" : undefined;
}

/**
 * What a record has of each of this site's games.
 * @param {PlayersRecord} record
 */
export function contentsOf(record) {
  addEveryGamesBoards();
  return site.games.map((game) => {
    const sides = [...sidesIn(game, Object.entries(record.games?.[game.id] ?? {})).values()];
    const results = sides.flatMap(({ result }) => result ?? []);
    return { game, results, unfinished: sides.filter(({ save }) => save && isBegun(save)).length };
  });
}

/**
 * Says how it went.
 * @param {PlayersRecord} record
 */
export function mergeRecord(record) {
  const solvedBefore = countSolved();
  addEveryGamesBoards();
  const changes = site.games.flatMap((game) => {
    const entries = Object.entries(record.games?.[game.id] ?? {});
    for (const [name, value] of entries) takeIfAbsent(game, name, value);
    importTechniques(game, entries);
    importDrills(game, entries);
    return [...sidesIn(game, entries)].flatMap(([id, side]) => mergePuzzle(game, id, side));
  });
  if (!isSaving()) return say("record.not_all_stored");
  noteArrivals(countSolved() - solvedBefore);
  askToKeepStorage();
  const isHere = (/** @type {string} */ id) => site.games.some((game) => game.id === id);
  const lacksAGame = Object.entries(record.games ?? {}).some(
    ([id, entries]) => !isHere(id) && Object.keys(entries ?? {}).some((name) => name !== "settings"),
  );
  return [
    say("record.imported", { count: amount(changes.filter((change) => change === "result").length) }),
    ...changesInWords(changes, ["game", "two_games", "other_puzzle", "shelved"]),
    ...(lacksAGame ? [say("record.games_left_out")] : []),
  ].join(" ");
}

/**
 * What a file has of each puzzle, by id.
 * @type {(game: Game, entries: [string, any][]) => Map<string, Side>}
 */
function sidesIn(game, entries) {
  /** @type {Map<string, Side>} */
  const sides = new Map();
  /** @type {(id: string, found: Side) => unknown} */
  const add = (id, found) => sides.set(id, { ...sides.get(id), ...found });
  for (const [name, value] of entries) {
    const [, kind, id] = /^(\w+):(.*)$/.exec(name) ?? [];
    if (kind === "game") add(id, { save: saveFrom(game, value) });
    else if (kind === "shelved") add(id, { shelved: saveFrom(game, value) });
    else if (kind === "solved") {
      for (const [end, row] of Object.entries(value ?? {}))
        if (splitId(id + end)[0] === id) add(id + end, { result: resultFrom(row) });
    }
  }
  return sides;
}

/**
 * The entries that are about no one puzzle: their names, and what makes a usable value of each.
 * @type {[RegExp, (value: any, game: Game) => unknown][]}
 */
const OTHER_ENTRIES = [
  [/^settings$/, settingsFrom],
  [/^pace$/, pacesFrom],
  [/^(opened:[^/]+|typed:size)$/, (value) => (Number.isInteger(value) ? value : undefined)],
  [/^typed(:\d)?$/, (value, game) => saveFrom(game, value)],
  // A draft is checked whenever it is read.
  [/^draft:\d$/, (value) => (Array.isArray(value?.givens) ? value : undefined)],
  [/^pasted$/, (value) => (typeof value === "string" && value.length <= MOST_CHARACTERS ? value : undefined)],
];

/** @type {(game: Game, name: string, value: unknown) => void} */
function takeIfAbsent(game, name, value) {
  const [, usable] = OTHER_ENTRIES.find(([pattern]) => pattern.test(name)) ?? [];
  if (usable && !read(game, name)) write(game, name, usable(value, game));
}

export function forgetRecord() {
  for (const game of site.games) for (const name of names(game, "")) write(game, name);
}
