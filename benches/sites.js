// Scratch sites for gridpress and for Hugo, with the same added pages.

import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gridpress, scratchFolder } from "../tests/browser/support/product.js";
import { copyWithTwoGames, editFile } from "../tests/browser/support/sites.js";

const PAGE_BYTES = 3000;
const WORDS = "the a digit cell row column box cage place strike only every other must so then pair".split(
  " ",
);

/** @type {(path: string, text: string) => void} */
function write(path, text) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

/** Headings, emphasis, links, code and lists, in words that depend only on the page's number. */
function page(/** @type {number} */ number, moreKeys = "") {
  let state = number;
  const word = () => WORDS[(state = (state * 48271) % 2147483647) % WORDS.length];
  const words = (/** @type {number} */ count) => Array.from({ length: count }, word).join(" ");
  let text = `+++\ntitle = "Note ${number}"\n${moreKeys}+++\n`;
  for (let part = 1; text.length < PAGE_BYTES; part++) {
    text += `\n## Part ${part}\n\n${words(30)} **${words(2)}** ${words(20)} [${words(2)}](https://example.org/).\n`;
    text += `\n- ${words(8)} \`r2c5\`\n- *${words(3)}* ${words(6)}\n`;
  }
  return text;
}

/** @type {(root: string, count: number) => void} */
function addPages(root, count) {
  for (let number = 1; number <= count; number++)
    write(join(root, `content/notes/${number}.md`), page(number));
}

/** Four levels each of Sudoku and Calcudoku, with `bankScale` times 3,000 puzzles, and added pages. */
export function twoGameSite({ pages = 0, bankScale = 1 } = {}) {
  const root = copyWithTwoGames();
  editFile(root, "site.toml", (settings) =>
    settings
      .replace(/^.*id = "(diabolical|extreme)".*\n/gm, "")
      .replace(/(?<=^(dailies|practice) = )\d+/gm, (count) => `${count * bankScale}`),
  );
  gridpress(["--root", root, "bank", "generate"]);
  addPages(root, pages);
  return root;
}

/** The same site with posts, a day apart, each of which has a slug, an alias and a puzzle of its own. */
export function siteWithPosts(/** @type {number} */ count) {
  const root = twoGameSite();
  editFile(root, "site.toml", (settings) => `base_url = "https://example.org/"\n${settings}`);
  const made = gridpress(["generate", "sudoku", "--grade", "1", "--count", `${count}`, "--seed", "900000"]);
  for (const [number, puzzle] of made.trim().split("\n").entries()) {
    const date = new Date(Date.UTC(2026, 0, -number)).toISOString();
    const keys = `date = ${date}\nslug = "post-${number}"\naliases = ["/old/${number}/"]\n`;
    write(join(root, `content/notes/${number}.md`), `${page(number + 1, keys)}\n~~~puzzle\n${puzzle}\n~~~\n`);
  }
  return root;
}

/** Hugo gets the barest of templates, and makes no list, feed or taxonomy page. */
export function hugoSite(/** @type {number} */ pages) {
  const root = scratchFolder();
  const unwanted = ["home", "section", "taxonomy", "term", "RSS", "sitemap"];
  write(join(root, "config.toml"), `title = "Notes"\ndisableKinds = ${JSON.stringify(unwanted)}\n`);
  write(
    join(root, "layouts/_default/single.html"),
    "<!doctype html><html><head><title>{{ .Title }}</title></head><body><h1>{{ .Title }}</h1>{{ .Content }}</body></html>",
  );
  addPages(root, pages);
  return root;
}
