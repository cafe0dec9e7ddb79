// The built site's modules, imported into Node with enough of a page around them.

import { cpSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { parseHTML } from "linkedom";
import { dist, scratchFolder } from "../../browser/support/product.js";

/**
 * Returns a function that imports modules as `game`'s page would, and gives all their exports in one
 * object: `await client("sudoku")("play/moves", "play/puzzle")`. That page becomes the global
 * `document`, whose script has not run. It has no layout, and no storage beyond the modules' memory.
 */
export function client(game, { site = dist(), folder = "" } = {}) {
  // Modules note their game as they load, so each caller needs copies that Node has not seen.
  const [root, [version]] = [scratchFolder(), readdirSync(join(site, "assets"))];
  cpSync(join(site, "assets"), join(root, "assets"), { recursive: true });
  writeFileSync(join(root, "package.json"), '{ "type": "module" }');

  const { document, Node } = parseHTML(readFileSync(join(site, folder, game, "index.html"), "utf8"));
  document.querySelector("script[src$='/main.js']").remove();
  Object.assign(globalThis, { document, Node, fetch: async (url) => new Response(readFileSync(url)) });

  const { language } = document.documentElement.dataset;
  const load = (name) => import(pathToFileURL(join(root, "assets", version, "js", `${name}.js`)).href);
  return async (...names) => {
    // The page would load this, which gives the game its notation and its words.
    await load(`../data/words/${language}/${game}`);
    if (names.some((name) => name.startsWith("extras/"))) await load(`../data/words/${language}/extras`);
    return Object.assign({}, ...(await Promise.all(names.map(load))));
  };
}
