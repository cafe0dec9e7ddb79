// The lines of `strings.toml`, with their values filled in.

/** @import {Counted, Value, Words} from "../types.js" */
import { site } from "../site/data.js";
import { element, html } from "../site/dom.js";
import { languageOfLine, noteFilledLine } from "./borrowed.js";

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
  const count = /** @type {Counted} */ (value).count ?? (/^\d+$/.test(`${value}`) ? Number(value) : 1);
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
 * @type {(template: string, valueOf: (name: string) => Value, show?: Show) => Words}
 */
export function fill(template, valueOf, show) {
  const pieces = piecesOf(template, valueOf, show);
  const language = languageOfLine(template);
  return language ? [element("bdi", language, ...pieces)] : pieces;
}

/** @param {string} key `section.key`, or a key of `[play]`. */
function lineOf(key) {
  const [name, section = "play"] = key.split(".").reverse();
  return site.words[section][name];
}

/**
 * A line of `strings.toml` whose values may be elements.
 * @type {(key: string, values?: Record<string, Value>) => Words}
 */
export const sayWith = (key, values = {}) => fill(lineOf(key), (name) => values[name]);

/** @type {(key: string, values?: Record<string, Value>) => string} */
export function say(key, values = {}) {
  const line = lineOf(key);
  const text = piecesOf(line, (name) => values[name]).join("");
  noteFilledLine(line, text);
  return text;
}
