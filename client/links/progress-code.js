// A position as a short run of letters and figures, which no chat program trims or takes for markup.
// `docs/saves.md` has the format.

/** @import {Layers} from "../board/layers.js" */
/** @import {Puzzle} from "../types.js" */
import { bit, digitsIn, range } from "../board/digits.js";
import { LAYERS } from "../board/layers.js";
import { copyOf, play, start } from "../board/moves.js";
import { hasAllCandidates } from "../board/position.js";
import { blockedByEntries, legal } from "../board/puzzle.js";
import { SAVEPOINT_LAYERS, hasSavepoint, makeSavepoint, returnToSavepoint } from "../tools/savepoint.js";

/** @typedef {[value: number, limit: number]} Field */
/** @typedef {(limit: number) => number} Take Reads the next field. */

const LATEST_VERSION = 2;
const SYMBOLS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const BASE = BigInt(SYMBOLS.length);
const CHECK_LENGTH = 4;
/** The largest prime that fits in `CHECK_LENGTH` symbols. */
const CHECK_MODULUS = 14_776_331;
/** Well over the length of the fullest 9×9 board with a savepoint. */
const LONGEST_CODE = 5000;

/** @typedef {"notes" | "removed" | "corners" | "clearedNotes" | "clearedCorners"} SetName */
/** @typedef {{sets: SetName[], numbers: ("colours" | "noteColours" | "crossed")[]}} Contents */

/**
 * What each version has after the digits. A cell's usual removals depend on its notes, so those are first.
 * @type {Record<number, Contents>}
 */
const CONTENTS = {
  1: { sets: ["notes", "removed", "corners"], numbers: [] },
  2: {
    sets: ["notes", "removed", "corners", "clearedNotes", "clearedCorners"],
    numbers: ["colours", "noteColours", "crossed"],
  },
};

/** The ways to write a set of digits. Only the last two are followed by its members. */
const FORMS = { none: 0, usual: 1, amongLikely: 2, amongAll: 3 };
const FORM_COUNT = Object.keys(FORMS).length;

/**
 * The digits that a cell's set is likely to be among, and what it is after "Fill in candidates".
 * @type {(puzzle: Puzzle, layers: Layers, name: SetName, cell: number) => {likely: number, usual: number}}
 */
function expectedOf(puzzle, { digits, notes }, name, cell) {
  const likely = (name.startsWith("cleared") ? blockedByEntries : legal)(puzzle, digits, cell);
  return { likely, usual: name === "removed" ? likely & ~notes[cell] : likely };
}

/** @type {(form: number, likely: number, size: number) => number[]} */
function digitsListed(form, likely, size) {
  if (form === FORMS.amongAll) return range(size).map((index) => index + 1);
  return form === FORMS.amongLikely ? digitsIn(likely) : [];
}

/** @type {(set: number, usual: number, likely: number) => number} */
function formOf(set, usual, likely) {
  if (!set) return FORMS.none;
  if (set === usual) return FORMS.usual;
  return set & ~likely ? FORMS.amongAll : FORMS.amongLikely;
}

/** @type {(value: number, limit: number) => Field[]} */
function optional(value, limit) {
  if (!value) return [[0, 2]];
  return [
    [1, 2],
    [value - 1, limit - 1],
  ];
}

/** @type {(take: Take, limit: number) => number} */
const takeOptional = (take, limit) => take(2) && take(limit - 1) + 1;

/** @param {Layers} layers */
const emptyCells = ({ digits }) => range(digits.length).filter((cell) => !digits[cell]);

/** @type {(puzzle: Puzzle, layers: Layers, contents: Contents) => Field[]} */
function fieldsOf(puzzle, layers, { sets, numbers }) {
  const { size, givens } = puzzle;
  const fields = layers.digits.flatMap((digit, cell) => (givens[cell] ? [] : optional(digit, size + 1)));
  for (const name of sets) {
    for (const cell of emptyCells(layers)) {
      // Anyone can write a link, so what hints struck travels as removals, which hints check.
      const set = layers[name][cell] | (name === "removed" ? layers.struck[cell] : 0);
      const { likely, usual } = expectedOf(puzzle, layers, name, cell);
      const form = formOf(set, usual, likely);
      fields.push([form, FORM_COUNT]);
      for (const digit of digitsListed(form, likely, size)) fields.push([set & bit(digit) ? 1 : 0, 2]);
    }
  }
  for (const name of numbers)
    fields.push(...layers[name].flatMap((value) => optional(value, LAYERS[name].limit(size))));
  return fields;
}

/** @type {(puzzle: Puzzle, take: Take, contents: Contents) => Layers} */
function takePosition(puzzle, take, { sets, numbers }) {
  const { size, givens } = puzzle;
  const layers = copyOf(start(puzzle));
  layers.digits = givens.map((given) => given || takeOptional(take, size + 1));
  for (const name of sets) {
    for (const cell of emptyCells(layers)) {
      const form = take(FORM_COUNT);
      const { likely, usual } = expectedOf(puzzle, layers, name, cell);
      if (form === FORMS.usual) layers[name][cell] = usual;
      for (const digit of digitsListed(form, likely, size)) if (take(2)) layers[name][cell] |= bit(digit);
    }
  }
  for (const name of numbers) layers[name] = givens.map(() => takeOptional(take, LAYERS[name].limit(size)));
  return layers;
}

/** @type {(puzzle: Puzzle, layers: Layers, version?: number) => string} */
export function encodeProgress(puzzle, layers, version = LATEST_VERSION) {
  const fields = fieldsOf(puzzle, layers, CONTENTS[version]);
  if (version > 1 && hasSavepoint(layers)) {
    const saved = play(puzzle, { ...layers, undo: [], redo: [] }, returnToSavepoint(puzzle));
    fields.push([1, 2], ...fieldsOf(puzzle, saved, CONTENTS[version]));
  }
  const number = fields.reduceRight((rest, [value, limit]) => rest * BigInt(limit) + BigInt(value), 0n);
  const body = version + inSymbols(number);
  return body + checkOf(puzzle, body);
}

/**
 * Gives nothing for a code that is damaged, or was made for another puzzle.
 * @type {(puzzle: Puzzle, code: string) => {layers: Layers, version: number} | undefined}
 */
export function decodeProgress(puzzle, code) {
  const body = code.slice(0, -CHECK_LENGTH);
  const version = Number(body[0]);
  const isWellFormed = code.length <= LONGEST_CODE && /^[0-9A-Za-z]+$/.test(code) && version in CONTENTS;
  if (!isWellFormed || code !== body + checkOf(puzzle, body)) return undefined;

  let rest = [...body.slice(1)].reduce((sum, symbol) => sum * BASE + BigInt(SYMBOLS.indexOf(symbol)), 0n);
  /** @type {Take} */
  function take(limit) {
    const value = Number(rest % BigInt(limit));
    rest /= BigInt(limit);
    return value;
  }
  const layers = takePosition(puzzle, take, CONTENTS[version]);
  if (version === 1) inferClearedNotes(puzzle, layers);
  else if (take(2)) {
    const saved = { ...takePosition(puzzle, take, CONTENTS[version]), undo: [], redo: [] };
    const packed = play(puzzle, saved, makeSavepoint(puzzle));
    for (const name of SAVEPOINT_LAYERS) layers[name] = packed[name];
  }
  return rest ? undefined : { layers, version };
}

/**
 * Version 1 does not say which notes were cleared. A cell that accounts for every legal digit had them all.
 * @type {(puzzle: Puzzle, layers: Layers) => void}
 */
function inferClearedNotes(puzzle, layers) {
  const { digits, clearedNotes } = layers;
  for (const cell of emptyCells(layers))
    if (hasAllCandidates(puzzle, layers, cell)) clearedNotes[cell] = blockedByEntries(puzzle, digits, cell);
}

/** @param {bigint} number */
function inSymbols(number) {
  let text = "";
  for (let rest = number; rest; rest /= BASE) text = SYMBOLS[Number(rest % BASE)] + text;
  return text;
}

/** @type {(puzzle: Puzzle, body: string) => string} */
function checkOf({ text }, body) {
  const check = [...(text + body)].reduce(
    (sum, symbol) => (sum * 128 + symbol.charCodeAt(0)) % CHECK_MODULUS,
    0,
  );
  return inSymbols(BigInt(check)).padStart(CHECK_LENGTH, SYMBOLS[0]);
}
