// A position as a short run of letters and figures, which no chat program trims or takes for markup.
// `docs/saves.md` has the format.

/** @import {Puzzle} from "../types.js" */
import { bit, digitsIn, legal, range } from "../play/puzzle.js";

/** @typedef {Record<"digits" | "notes" | "removed" | "corners", number[]>} Progress */
/** @typedef {[value: number, limit: number]} Field */

const VERSION = "1";
const SYMBOLS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const BASE = BigInt(SYMBOLS.length);
const CHECK_LENGTH = 4;
/** The largest prime that fits in `CHECK_LENGTH` symbols. */
const CHECK_MODULUS = 14_776_331;
/** Well over the length of the fullest 9×9 board. */
const LONGEST_CODE = 1000;

/** In this order, since a cell's usual removals depend on its notes. */
const SETS = /** @type {const} */ (["notes", "removed", "corners"]);
/** The ways to write a set of digits. Only the last two are followed by its members. */
const FORMS = { none: 0, usual: 1, amongLegal: 2, amongAll: 3 };
const FORM_COUNT = Object.keys(FORMS).length;

/**
 * After "Fill in candidates", each legal digit is either noted or removed.
 * @type {(name: string, legalDigits: number, notes: number) => number}
 */
const usualSet = (name, legalDigits, notes) => (name === "removed" ? legalDigits & ~notes : legalDigits);

/** @type {(form: number, legalDigits: number, size: number) => number[]} */
function digitsListed(form, legalDigits, size) {
  if (form === FORMS.amongAll) return range(size).map((index) => index + 1);
  return form === FORMS.amongLegal ? digitsIn(legalDigits) : [];
}

/** @type {(set: number, usual: number, legalDigits: number) => number} */
function formOf(set, usual, legalDigits) {
  if (!set) return FORMS.none;
  if (set === usual) return FORMS.usual;
  return set & ~legalDigits ? FORMS.amongAll : FORMS.amongLegal;
}

/** @type {(puzzle: Puzzle, progress: Progress) => string} */
export function encodeProgress(puzzle, progress) {
  const { size, givens } = puzzle;
  const { digits, notes } = progress;
  /** @type {Field[]} */
  const fields = [];
  const cells = range(givens.length).filter((cell) => !givens[cell]);
  for (const cell of cells) {
    fields.push([digits[cell] ? 1 : 0, 2]);
    if (digits[cell]) fields.push([digits[cell] - 1, size]);
  }
  for (const name of SETS) {
    for (const cell of cells.filter((cell) => !digits[cell])) {
      const [set, legalDigits] = [progress[name][cell], legal(puzzle, digits, cell)];
      const form = formOf(set, usualSet(name, legalDigits, notes[cell]), legalDigits);
      fields.push([form, FORM_COUNT]);
      for (const digit of digitsListed(form, legalDigits, size)) fields.push([set & bit(digit) ? 1 : 0, 2]);
    }
  }
  const number = fields.reduceRight((rest, [value, limit]) => rest * BigInt(limit) + BigInt(value), 0n);
  const body = VERSION + inSymbols(number);
  return body + checkOf(puzzle, body);
}

/**
 * Gives nothing for a code that is damaged, or was made for another puzzle.
 * @type {(puzzle: Puzzle, code: string) => Progress | undefined}
 */
export function decodeProgress(puzzle, code) {
  const { size, givens } = puzzle;
  const body = code.slice(0, -CHECK_LENGTH);
  const isWellFormed = code.length <= LONGEST_CODE && /^[0-9A-Za-z]+$/.test(code) && body.startsWith(VERSION);
  if (!isWellFormed || code !== body + checkOf(puzzle, body)) return undefined;

  let rest = [...body.slice(VERSION.length)].reduce(
    (sum, symbol) => sum * BASE + BigInt(SYMBOLS.indexOf(symbol)),
    0n,
  );
  /** @param {number} limit */
  function take(limit) {
    const value = Number(rest % BigInt(limit));
    rest /= BigInt(limit);
    return value;
  }
  const digits = givens.map((given) => given || (take(2) ? take(size) + 1 : 0));
  const blank = () => givens.map(() => 0);
  const progress = { digits, notes: blank(), removed: blank(), corners: blank() };
  for (const name of SETS) {
    for (const cell of range(digits.length).filter((cell) => !digits[cell])) {
      const [form, legalDigits] = [take(FORM_COUNT), legal(puzzle, digits, cell)];
      if (form === FORMS.usual) progress[name][cell] = usualSet(name, legalDigits, progress.notes[cell]);
      for (const digit of digitsListed(form, legalDigits, size))
        if (take(2)) progress[name][cell] |= bit(digit);
    }
  }
  return rest ? undefined : progress;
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
