// The name that a puzzle is stored under.

/** @import {Choice} from "../types.js" */

/** The largest prime that has eight figures in base 36. */
const DIGEST_MODULUS = 2_821_109_907_437;

/**
 * A blank is written 0, because chat programs cut the full stops off the end of a link.
 * @param {string} text
 */
export const asInLink = (text) => text.replaceAll(".", "0");

/**
 * Years of fresh puzzles would not fit in storage under their whole texts.
 * @param {string} text
 */
const digestOf = (text) =>
  [...asInLink(text)]
    .reduce((sum, each) => (sum * 1021 + each.charCodeAt(0)) % DIGEST_MODULUS, 0)
    .toString(36);

/**
 * The name that its save and its result are stored under.
 * @param {Choice} choice
 */
export function idOf({ level, date, number, text, digest = level && text && digestOf(text) }) {
  return `${level}/${digest ? `~${digest}` : (date ?? number ?? text)}`;
}
