// In a language that is only partly translated: which of the scripts' texts are still in another.

/** @import {Language} from "../types.js" */
import { site } from "../site/data.js";

export const LABELS = ["aria-label", "title"];

/** Each text that a script may show, with its language if it is borrowed. @type {Map<string, Language | undefined>} */
const texts = new Map();
/** @type {MutationObserver | undefined} */
let observer;

/**
 * A script may put a number or a sign before a text, or give it a capital.
 * @param {string} text
 */
const keyOf = (text) => text.replace(/^\P{L}+|\P{L}+$/gu, "").toLowerCase();

/** @param {string} line */
export const languageOfLine = (line) =>
  Object.hasOwn(site.borrowed, line) ? site.borrowed[line] : undefined;

/** @type {(line: string, text: string) => void} */
export function noteFilledLine(line, text) {
  if (texts.size) texts.set(keyOf(text), languageOfLine(line));
}

/**
 * From now on, marks the borrowed words that enter this part of the page.
 * @param {Element} container
 */
export function markBorrowedWords(container) {
  for (const [text, language] of Object.entries(site.borrowed)) texts.set(keyOf(text), language);
  if (!texts.size) return;
  // Until it arrives, or if it never does, the words are shown without their language.
  const marking = import("./marking.js").catch(() => undefined);
  observer ??= new MutationObserver(async (changes) => (await marking)?.markChanges(changes));
  observer.observe(container, { subtree: true, childList: true, attributeFilter: LABELS });
}

/**
 * Several texts that a script has joined go by the first.
 * @param {string} text
 */
export function languageOfText(text) {
  const key = keyOf(text);
  const starts = [...key.matchAll(/\p{L}+/gu)].map((word) => key.slice(0, word.index + word[0].length));
  return texts.get(starts.findLast((start) => texts.has(start)) ?? "");
}
