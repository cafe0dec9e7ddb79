// A table of figures.

import { element } from "../site/dom.js";

/**
 * Each row's first cell names it.
 * @type {(label: string, heads: string[], rows: (Node | string)[][]) => HTMLElement}
 */
export function table(label, heads, rows) {
  const head = element("tr", {}, ...heads.map((text) => element("th", { scope: "col" }, text)));
  const body = rows.map(([name, ...cells]) =>
    element("tr", {}, element("th", { scope: "row" }, name), ...cells.map((cell) => element("td", {}, cell))),
  );
  return element(
    "table",
    { class: "figures", "aria-label": label },
    element("thead", {}, head),
    element("tbody", {}, ...body),
  );
}
