// Sites of an owner's own, made from the repository's.

import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { REPOSITORY, scratchFolder } from "./product.js";

export function copyOfSite() {
  const root = scratchFolder();
  for (const source of ["site.toml", "content", "bank"])
    cpSync(join(REPOSITORY, source), join(root, source), { recursive: true });
  return root;
}

export function writeFile(root, path, text) {
  mkdirSync(dirname(join(root, path)), { recursive: true });
  writeFileSync(join(root, path), text);
}

export const editFile = (root, path, change) =>
  writeFile(root, path, change(readFileSync(join(root, path), "utf8")));

/** For tests of the offline copy's coming and going. Without Killer, it has over 100 fewer files to store. */
export function copyWithTwoGames() {
  const root = copyOfSite();
  editFile(root, "site.toml", (text) =>
    text.replace("[killer]\nenabled = true", "[killer]\nenabled = false"),
  );
  return root;
}

/** That site, as `build-once.js` built it for this run. */
export const twoGameDist = () => process.env.GRIDPRESS_TWO_GAME_DIST;
