// The levels of the repository's site.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { REPOSITORY } from "./product.js";

/** Each has its `game`, and its keys from `site.toml`, where a level takes one line. */
export function builtInLevels() {
  const [, ...sections] = readFileSync(join(REPOSITORY, "site.toml"), "utf8").split(/^\[(?=\w+\]$)/m);
  return sections.flatMap((section) =>
    section.match(/^ +\{ id = .*/gm).map((line) => {
      const keys = [...line.matchAll(/(\w+) = ("[^"]*"|\[.*?\]|\w+)/g)].map(([, key, value]) => [
        key,
        JSON.parse(value),
      ]);
      return { game: section.split("]")[0], ...Object.fromEntries(keys) };
    }),
  );
}
