// Of a site in several languages, the copy has those that the player has opened. Of the others it has
// only the few pages that let a game go on in them, and those that stand in for a missing page.

import { puzzlePaths } from "./puzzles.js";
import { CACHE, PATHS, forSwitching, languages, openPages, pages, pathOf, scope } from "./release.js";

/** @param {string} path */
export const languageOf = (path) => languages.find((each) => each && path.startsWith(each)) ?? "";

/**
 * In any version's cache, it says that the player has opened this language.
 * @param {string} language
 */
const inUseNote = (language) => `${scope}${language}.in-use`;

export async function languagesInUse() {
  const open = (await openPages()).map(({ url }) => languageOf(pathOf(url)));
  const notes = await Promise.all(languages.map((each) => caches.match(inUseNote(each))));
  const inUse = languages.filter((each, index) => notes[index] || open.includes(each));
  return inUse.length ? inUse : [""];
}

/** @param {string[]} inUse */
export async function noteInUse(inUse) {
  // With one language, there is no choice to remember.
  if (languages.length === 1) return;
  const cache = await caches.open(CACHE);
  await Promise.all(inUse.map((language) => cache.put(inUseNote(language), new Response())));
}

/** @type {(path: string, inUse: string[]) => boolean} */
export function isOf(path, inUse) {
  const isShared = !(path in pages) && !languageOf(path);
  return isShared || inUse.includes(languageOf(path));
}

/** @param {string[]} inUse */
export const pathsFor = (inUse) => [
  ...PATHS.filter((path) => isOf(path, inUse) || forSwitching.includes(path)),
  ...puzzlePaths(),
];
