// Several things in a row, as the page's language writes them.

/** @import {Counted, Value} from "../types.js" */
import { site } from "../site/data.js";
import { counted, fill, isolated, say } from "./words.js";

/** @typedef {"and" | "or"} Conjunction */

/** @type {Record<string, Intl.ListFormat>} */
const listFormats = {};

/**
 * "a, b and c".
 * @type {(values: Value[], conjunction?: Conjunction) => Counted}
 */
export function list(values, conjunction = "and") {
  const items = values.map(isolated);
  return counted(items.length < 2 ? items.join("") : joined(items, conjunction), items.length);
}

/**
 * By the wording's line if it has one, and else by the language's rule.
 * @type {(items: string[], conjunction: Conjunction) => string}
 */
function joined(items, conjunction) {
  const others = items.slice(0, -1);
  const last = items[items.length - 1];
  if (site.words.terms[conjunction]) return say(`terms.${conjunction}`, { others: others.join(", "), last });

  const { pair, longer, between } = site.lists[conjunction];
  const type = conjunction === "or" ? "disjunction" : "conjunction";
  const browsersRule = (listFormats[type] ??= new Intl.ListFormat(site.locale, { type }));
  // It knows such things as Spanish's "7 u 8". But Chromium has none for Welsh, Bosnian and many others.
  if (browsersRule.format(["{others}", "{last}"]) === pair) return browsersRule.format(items);
  const wording = others.length > 1 ? longer : pair;
  return fill(wording, (name) => (name === "last" ? last : others.join(between))).join("");
}
