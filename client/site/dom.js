// Finding, making and changing the page's elements.

/** @import {Words} from "../types.js" */

export const html = document.documentElement;

/** Looking for one goes through the whole board. @type {Record<string, HTMLElement | null>} */
const partsFound = {};

/**
 * The element with this `data-part`.
 * @param {string} name
 */
export function part(name) {
  if (!partsFound[name]?.isConnected) partsFound[name] = document.querySelector(`[data-part=${name}]`);
  const found = partsFound[name];
  if (!found) throw new Error(`The page's template has no element with data-part="${name}".`);
  return found;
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

/** @type {(text: string, onclick: () => unknown, attributes?: Record<string, unknown>) => HTMLElement} */
export const button = (text, onclick, attributes) =>
  Object.assign(element("button", attributes, text), { onclick });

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

/**
 * Writing the same text again would have it laid out again.
 * @type {(target: Element | null, text: string) => void}
 */
export function setText(target, text) {
  if (target && target.textContent !== text) target.textContent = text;
}

/**
 * A button that waits for its script starts dimmed, so that a press before then is not lost unseen.
 * @type {(name: string, action: () => unknown) => void}
 */
export function enable(name, action) {
  part(name).onclick = action;
  set(part(name), { "aria-disabled": undefined });
}

/** @param {Words} words */
export const plainText = (words) =>
  words.map((piece) => (piece instanceof Node ? piece.textContent : piece)).join("");
