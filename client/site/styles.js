// Stylesheets that load on demand.

import { assets } from "./addresses.js";
import { element } from "./dom.js";
import { inTime } from "./download.js";

/** @type {Record<string, Promise<unknown> | undefined>} */
const sheets = {};

/**
 * A sheet is loaded once, but a failure is not remembered.
 * @param {string} name
 */
export function loadStyles(name) {
  if (sheets[name]) return sheets[name];
  const link = element("link", { rel: "stylesheet", href: new URL(`css/${name}.css`, assets) });
  const arrival = new Promise((resolve, reject) => Object.assign(link, { onload: resolve, onerror: reject }));
  // It goes before the page's own sheets, so that an owner's rules still win.
  document.head.insertBefore(link, document.head.querySelector(":scope > [rel=stylesheet]"));
  sheets[name] = inTime(() => arrival).catch((error) => {
    link.remove();
    sheets[name] = undefined;
    throw error;
  });
  return sheets[name];
}
