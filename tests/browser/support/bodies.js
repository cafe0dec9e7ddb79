// Looking at a great many built pages. Laying a body out costs a small part of what loading its page does.

import { readFileSync } from "node:fs";
import { join } from "node:path";

const sheetsOf = (html) => `${html.match(/[\w-]+\.css/g)}`;

/** The paths of some pages of a built site, in groups that have the same stylesheets. */
export function groupedByStyles(site, paths) {
  const groups = {};
  for (const path of paths) (groups[sheetsOf(readFileSync(join(site, path), "utf8"))] ??= []).push(path);
  return Object.values(groups);
}

/** Puts a built page's body into the page that is open, which must have the same styles. No script runs. */
export const showBody = (page, site, path) =>
  page.evaluate(
    (html) => document.body.replaceWith(new DOMParser().parseFromString(html, "text/html").body),
    readFileSync(join(site, path), "utf8"),
  );
