// Scripts that load when they are first needed.

import { markBorrowedWords } from "../language/borrowed.js";
import { loadWholeSite } from "./data.js";
import { download, inTime } from "./download.js";

/** A browser may remember a failed `import()` until the page is loaded again. */
let hasImportFailed = false;

export const needsReload = () => hasImportFailed;

/**
 * Rejects with `NotLoaded` if the module does not arrive in time.
 * @template T
 * @param {() => Promise<T>} importModule
 */
export function importInTime(importModule) {
  const loading = inTime(importModule);
  loading.catch(() => (hasImportFailed = true));
  return loading;
}

let hasAllWords = false;

async function loadAllWords() {
  await loadWholeSite();
  markBorrowedWords(document.body);
  hasAllWords = true;
}

/**
 * As `importInTime`, with the words that a game page does not start with.
 * @template T
 * @param {() => Promise<T>} importModule
 */
export const importWithWords = (importModule) =>
  importInTime(async () => {
    const [imported] = await Promise.all([importModule(), hasAllWords || loadAllWords()]);
    return imported;
  });

/** Rejects, and leaves the page as it is, while the site is out of reach. */
export const reloadIfReachable = () => download("js/site.js", async () => location.reload());
