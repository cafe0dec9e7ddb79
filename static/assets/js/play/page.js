// The page around the scripts: where the site is, what it is set to, its words, and its elements.

/** @import {Counted, Value} from "../types.js" */
import { borrowing, site } from "./site-data.js";

export const assets = new URL("../../", import.meta.url);
export const root = new URL("../../", assets);
export const html = document.documentElement;

export const game = site.games.find(({ id }) => id === html.dataset.game) ?? site.games[0];

/** The folder of the pages in this language. */
export const home = new URL(site.folder, root);

/**
 * In a right-to-left sentence, "5−3" would otherwise be shown as "3−5".
 * @param {Value} value
 */
export const isolated = (value) => (html.dir === "rtl" ? `\u2068${value}\u2069` : `${value}`);

/** @type {(text: string, count: number) => Counted} */
export const counted = (text, count) => ({ count, toString: () => text });

/** @param {number} count */
export const amount = (count) => counted(count.toLocaleString(site.locale), count);

/** @type {Intl.PluralRules | undefined} */
let pluralRules;

/**
 * Chooses among forms such as `one=cell` and `other=cells`.
 * @type {(forms: string[], value: Value) => string}
 */
function formFor(forms, value) {
  const count = typeof value === "number" ? value : (/** @type {Counted} */ (value).count ?? 1);
  const byCategory = Object.fromEntries(forms.map((form) => form.split(/=(.*)/)));
  pluralRules ??= new Intl.PluralRules(site.locale);
  return byCategory[pluralRules.select(count)] ?? byCategory.other;
}

/** @typedef {(text: string, name: string) => Node | string} Show */

/**
 * The pieces of a template, with each `{name}` and `{name|one=…|other=…}` replaced.
 * @param {string} template
 * @param {(name: string) => Value} valueOf
 * @param {Show} [show]
 */
function piecesOf(template, valueOf, show = (text) => text) {
  return template.split(/\{([^{}]+)\}/).map((piece, index) => {
    if (index % 2 === 0) return piece;
    const [name, ...forms] = piece.split("|");
    const value = valueOf(name);
    if (forms.length) return formFor(forms, value);
    return value instanceof Node ? value : show(isolated(value), name);
  });
}

/**
 * A template's pieces, for the page. Those of a borrowed one stay together, in its language and direction.
 * @type {(template: string, valueOf: (name: string) => Value, show?: Show) => (Node | string)[]}
 */
export function fill(template, valueOf, show) {
  const pieces = piecesOf(template, valueOf, show);
  const language = borrowing.lines.get(template);
  return language ? [element("bdi", language, ...pieces)] : pieces;
}

/** @param {string} key `section.key`, or a key of `[play]`. */
function lineOf(key) {
  const [name, section = "play"] = key.split(".").reverse();
  return site.words[section][name];
}

/**
 * A line of `strings.toml` whose values may be elements.
 * @type {(key: string, values?: Record<string, Value>) => (Node | string)[]}
 */
export const sayWith = (key, values = {}) => fill(lineOf(key), (name) => values[name]);

/** @type {(key: string, values?: Record<string, Value>) => string} */
export function say(key, values = {}) {
  const line = lineOf(key);
  const text = piecesOf(line, (name) => values[name]).join("");
  borrowing.noteFilled?.(line, text);
  return text;
}

/** Looking for one goes through the whole board. @type {Record<string, HTMLElement>} */
const partsFound = {};

/**
 * The element with this `data-part`. An owner's template may lack it, and then it is one that is never seen.
 * @param {string} name
 */
export function part(name) {
  if (!partsFound[name]?.isConnected)
    partsFound[name] = document.querySelector(`[data-part=${name}]`) ?? element("div");
  return partsFound[name];
}

/**
 * @param {string} tag
 * @param {Record<string, unknown>} [attributes]
 * @param {(Node | string)[]} children
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  set(made, attributes);
  made.append(...children);
  return made;
}

/**
 * A message that ends in a button for the command `retry`.
 * @param {string} key
 */
export const withRetry = (key) => [
  say(key),
  " ",
  element("button", { "data-command": "retry" }, say("retry")),
];

/**
 * Sets attributes, and removes those that are undefined.
 * @param {Element} target
 * @param {Record<string, unknown>} attributes
 */
export function set(target, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined) target.removeAttribute(name);
    else if (target.getAttribute(name) !== `${value}`) target.setAttribute(name, `${value}`);
  }
}
