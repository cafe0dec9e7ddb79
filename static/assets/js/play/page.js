// The page around the scripts: where the site is, what it is set to, its words, and its elements.

/** @import {Site} from "../types.js" */
// The data is a module because Safari mishandles top-level `await`.
// @ts-expect-error The build writes it.
import data from "../../data/site.js";

export const assets = new URL("../../", import.meta.url);
export const root = new URL("../../", assets);
export const html = document.documentElement;

/** @type {Site} */
export const site = data;

export const game = site.games.find(({ id }) => id === html.dataset.game) ?? site.games[0];

/**
 * The pieces of a template, with each `{name}` replaced.
 * @template T
 * @param {string} template
 * @param {(name: string) => T} value
 */
export function fill(template, value) {
  return template.split(/\{(\w+)\}/).map((piece, index) => (index % 2 ? value(piece) : piece));
}

/**
 * A line of `strings.toml` whose values may be elements.
 * @param {string} key `section.key`, or a key of `[play]`.
 * @param {Record<string, string | number | Node>} [values]
 */
export function sayWith(key, values = {}) {
  const [name, section = "play"] = key.split(".").reverse();
  return fill(site.words[section][name], (name) =>
    values[name] instanceof Node ? values[name] : `${values[name]}`,
  );
}

/** @type {(key: string, values?: Record<string, string | number>) => string} */
export const say = (key, values) => sayWith(key, values).join("");

/**
 * The element with this `data-part`. An owner's template may lack it, and then it is one that is never seen.
 * @param {string} name
 */
export const part = (name) =>
  /** @type {HTMLElement} */ (document.querySelector(`[data-part=${name}]`) ?? element("div"));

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
