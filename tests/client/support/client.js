// The client's source, imported into Node with a built site's data and enough of a page around it.

import { cpSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { parseHTML } from "linkedom";
import { REPOSITORY, dist, scratchFolder } from "../../browser/support/product.js";

const ALWAYS = ["site/data", "site/dom", "language/words", "board/digits", "board/puzzle"];

/**
 * Returns a function that imports modules as `game`'s page would, and gives all their exports in one
 * object, with those of `ALWAYS`: `await client("sudoku")("board/moves", "solver/wasm")`. That page becomes
 * the global `document`, whose script has not run. It has no layout, and no storage beyond the modules' memory.
 */
export function client(game, { site = dist(), folder = "" } = {}) {
  // Modules note their game as they load, so each caller needs copies that Node has not seen.
  const root = scratchFolder();
  const assets = join(root, "assets", readdirSync(join(site, "assets"))[0]);
  cpSync(join(site, "assets"), join(root, "assets"), { recursive: true });
  cpSync(join(REPOSITORY, "client"), join(assets, "client"), { recursive: true });
  writeFileSync(join(root, "package.json"), '{ "type": "module" }');
  cpSync(join(assets, "wasm/boards.js"), join(assets, "static/assets/wasm/boards.js"));

  const { document, Node, Element } = parseHTML(readFileSync(join(site, folder, game, "index.html"), "utf8"));
  Element.prototype.scrollIntoView = () => undefined;
  const fetch = async (url) => new Response(readFileSync(url));
  Object.assign(globalThis, { document, Node, fetch, self: globalThis, gridpressSite: undefined });

  const load = (name) => import(pathToFileURL(join(assets, "client", `${name}.js`)).href);
  async function startPage() {
    await (await load("site/data")).loadWholeSite();
    await (await load("board/loading")).loadBoards();
  }
  let started;
  return async (...names) => {
    await (started ??= startPage());
    return Object.assign({}, ...(await Promise.all([...ALWAYS, ...names].map(load))));
  };
}
