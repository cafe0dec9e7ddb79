// In a language that is only partly translated: gives `lang` and `dir` to borrowed words as they enter the
// page. A paragraph that is all borrowed is marked whole. The build does the same for its pages.

/** @import {Language} from "../types.js" */
import { site } from "../site/data.js";

const LABELS = ["aria-label", "title"];

/** Each text that a script may show, with its language if it is borrowed. @type {Map<string, Language | undefined>} */
const texts = new Map();
/** Those that have their `lang` and `dir` from here. @type {WeakSet<Element>} */
const markedWhole = new WeakSet();
/** @type {MutationObserver | undefined} */
let observer;

/**
 * A script may put a number or a sign before a text, or give it a capital.
 * @param {string} text
 */
const keyOf = (text) => text.replace(/^\P{L}+|\P{L}+$/gu, "").toLowerCase();

/** @param {Node} node */
const hasWords = (node) => /\p{L}/u.test(node.textContent ?? "");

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
  observer ??= new MutationObserver(markChanges);
  observer.observe(container, { subtree: true, childList: true, attributeFilter: LABELS });
}

/**
 * Several texts that a script has joined go by the first.
 * @param {string} text
 */
function languageOfText(text) {
  const key = keyOf(text);
  const starts = [...key.matchAll(/\p{L}+/gu)].map((word) => key.slice(0, word.index + word[0].length));
  return texts.get(starts.findLast((start) => texts.has(start)) ?? "");
}

/** @type {(node: Node) => Language | undefined} */
function languageOfNode(node) {
  if (!(node instanceof HTMLElement)) return languageOfText(node.textContent ?? "");
  return node.lang && node.dir ? { lang: node.lang, dir: node.dir } : undefined;
}

/** @param {Element} element */
function markWords(element) {
  const children = [...element.childNodes];
  // A row of buttons, or a list, goes on running the page's way.
  const isParagraph = element.matches("p") || children.some((child) => child instanceof Text);
  const parts = children.filter(hasWords);
  const languages = parts.map(languageOfNode);
  const [first] = languages;

  if (isParagraph && first && languages.every((language) => language?.lang === first.lang)) {
    Object.assign(element, first);
    markedWhole.add(element);
    return;
  }
  if (markedWhole.delete(element)) for (const name of ["lang", "dir"]) element.removeAttribute(name);
  parts.forEach((part, index) => {
    if (part instanceof Text && languages[index]) isolate(part, languages[index]);
  });
}

/** @type {(text: Text, language: Language) => void} */
function isolate(text, language) {
  const wrapper = Object.assign(document.createElement("bdi"), language);
  text.replaceWith(wrapper);
  wrapper.append(text);
}

/**
 * An element with words of its own stays in their language.
 * @param {Element} element
 */
function markLabel(element) {
  const label = LABELS.map((name) => element.getAttribute(name)).find(Boolean);
  if (!label || hasWords(element)) return;
  const language = languageOfText(label);
  if (language) element.setAttribute("lang", language.lang);
  else element.removeAttribute("lang");
}

/** @param {MutationRecord[]} changes */
function markChanges(changes) {
  for (const { target, addedNodes } of changes) {
    const added = [...addedNodes].filter((node) => node instanceof Element);
    const descendants = added.flatMap((each) => [each, ...each.querySelectorAll("*")]);
    // From the inside out, since a paragraph goes by its parts.
    for (const element of [...descendants.reverse(), /** @type {Element} */ (target)]) {
      if (!element.closest("bdi")) markWords(element);
      markLabel(element);
    }
  }
}
