// A player's record as a file: export, import and forget. They cover every game on the site.

/** @import {Game, Save} from "../types.js" */
import { today } from "../play/days.js";
import { amount, element, say } from "../play/page.js";
import { site } from "../play/site-data.js";
import {
  isBegun,
  names,
  read,
  readResult,
  readSave,
  resultFrom,
  saveFrom,
  settingsFrom,
  write,
  writeResult,
} from "../play/storage.js";

const FORMAT = "gridpress-record";
const VERSION = 1;
/** Far more than a browser could store. */
const MOST_BYTES = 20 << 20;

/** Downloads the record, and returns the file's name. */
export function exportRecord() {
  const entries = (/** @type {Game} */ game) =>
    Object.fromEntries(names(game, "").map((name) => [name, read(game, name)]));
  const games = Object.fromEntries(site.games.map((game) => [game.id, entries(game)]));
  const text = JSON.stringify({ format: FORMAT, version: VERSION, games });
  const file = `puzzle-record-${today(site.games[0])}.json`;
  element("a", {
    href: URL.createObjectURL(new Blob([text], { type: "application/json" })),
    download: file,
  }).click();
  return file;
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
  if (record?.format !== FORMAT || !Number.isInteger(record.version)) return say("record.not_a_record");
  if (record.version > VERSION) return say("record.newer_record");
  const written = site.games.flatMap((game) => {
    const entries = Object.entries(record.games?.[game.id] ?? {});
    // Results go first, so that a game which either side has solved is not brought back.
    return [
      ...entries.flatMap((entry) => mergeResults(game, ...entry)),
      ...entries.flatMap((entry) => mergeOther(game, ...entry)),
    ];
  });
  return written.every(Boolean)
    ? say("record.imported", { count: amount(written.length) })
    : say("not_saved");
}

/**
 * Of two results for a puzzle, the merge keeps the better: on time, then unassisted, then faster.
 * @type {(game: Game, name: string, rows: any) => boolean[]}
 */
function mergeResults(game, name, rows) {
  if (!name.startsWith("solved:")) return [];
  return Object.entries(rows ?? {}).flatMap(([end, row]) => {
    const id = name.slice("solved:".length) + end;
    const [theirs, ours] = [resultFrom(row), readResult(game, id)];
    if (!theirs || end.length !== 2) return [];
    const isBetter =
      !ours ||
      (theirs.late - ours.late || theirs.assisted - ours.assisted || theirs.seconds - ours.seconds) < 0;
    // A game played here since they solved it stays, as a replay.
    const save = readSave(game, id);
    if (!ours && save && (!isBegun(save) || save.played < theirs.minute * 60_000)) write(game, `game:${id}`);
    return isBetter ? [writeResult(game, id, theirs)] : [];
  });
}

/** @type {(game: Game, name: string, value: unknown) => boolean[]} */
function mergeOther(game, name, value) {
  if (name === "settings") return read(game, name) ? [] : [write(game, name, settingsFrom(value))];
  const [id, theirs] = [name.slice("game:".length), saveFrom(game, value)];
  if (!name.startsWith("game:") || !theirs || !isBegun(theirs) || readResult(game, id)) return [];
  const ours = readSave(game, id);
  if (ours && isBegun(ours) && !isFurther(theirs, ours)) return [];
  return [write(game, name, { ...theirs, assisted: theirs.assisted || !!ours?.assisted })];
}

/**
 * By digits, then by cells with notes of either kind, and then by which was played later.
 * @type {(one: Save, other: Save) => boolean}
 */
function isFurther(one, other) {
  const filled = (/** @type {Save} */ { digits }) => digits.filter(Boolean).length;
  const noted = (/** @type {Save} */ { notes, corners }) =>
    notes.filter((own, cell) => own | corners[cell]).length;
  return (filled(one) - filled(other) || noted(one) - noted(other) || one.played - other.played) > 0;
}

export function forgetRecord() {
  for (const game of site.games) for (const name of names(game, "")) write(game, name);
}
