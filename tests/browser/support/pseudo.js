// A made-up translation of the whole site. It has no Latin letters, so any that a page shows are
// English that was built in, and it is as much longer than the English as German is.

import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { REPOSITORY } from "./product.js";
import { writeFile } from "./sites.js";

/** The first letter of each one's alphabet. Real tags, so that dates and lists are in those scripts too. */
const ALPHABETS = { ru: "а", he: "א" };
const PADDING = 0.4;

/** Placeholders, computed values, where links lead, and tags. */
const KEPT = /(\{\{.*?\}\}|\{\w+\}|\{\w+\|one=|\|other=|\]\(.*?\)|<.*?>)/;

function translate(text, language) {
  const first = ALPHABETS[language].codePointAt(0);
  const letter = (latin) => String.fromCodePoint(first + latin.toLowerCase().codePointAt(0) - 97);
  const word = (latin) =>
    [...(latin + latin.slice(0, Math.round(latin.length * PADDING)))].map(letter).join("");
  return text
    .split(KEPT)
    .map((piece, index) => (index % 2 ? piece : piece.replace(/[a-z]+/gi, word)))
    .join("");
}

/** Writes every built-in file of `content/` into `folder` of the site at `root`. */
export function writePseudoContent(root, folder, language) {
  const values = (toml) =>
    toml.replace(/^(?!template )(\w+ = ")(.*)"$/gm, (_, key, text) => `${key}${translate(text, language)}"`);
  const content = join(REPOSITORY, "content");
  for (const path of readdirSync(content, { recursive: true }).filter((path) => path.includes("."))) {
    const text = readFileSync(join(content, path), "utf8");
    const [, front, body] = text.split(/^\+\+\+$/m);
    const translated = path.endsWith(".md")
      ? `+++${values(front)}+++${translate(body, language)}`
      : values(text);
    writeFile(root, join(folder, path), translated);
  }
}

/** Settings with their title, description and levels in the made-up language. */
export const pseudoSettings = (toml, language) =>
  toml
    .replace(
      /\b(title|description|name|about) = "(.*?)"/g,
      (_, key, text) => `${key} = "${translate(text, language)}"`,
    )
    .replace('language = "en"', `language = "${language}"`);
