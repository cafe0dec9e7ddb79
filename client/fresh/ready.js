// The puzzle that is ready for each level's next New game.
//
// It is in IndexedDB, whose transactions give it to only one tab. That also keeps it out of the player's record.

/** @import {FreshPuzzle} from "./seeds.js" */
import { assets, root } from "../site/addresses.js";
import { game } from "../site/data.js";
import { html } from "../site/dom.js";
import { inTime } from "../site/download.js";

const STORE = "ready";
/** Making a puzzle is better than waiting on a database that is stuck. */
const PATIENCE_MS = 2000;
/** The folder's name changes with any recipe, generator or bank. */
const VERSION = assets.pathname;

/** @type {() => Promise<IDBDatabase>} */
const openDatabase = () =>
  new Promise((resolve, reject) => {
    const request = indexedDB.open(`${html.dataset.prefix}.${game.id}.fresh:${root.pathname}`);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/**
 * Resolves to the result of the request that `work` returns. Rejects if storage is blocked or full.
 * @type {(work: (store: IDBObjectStore) => IDBRequest) => Promise<any>}
 */
const inTransaction = (work) =>
  inTime(async () => {
    const database = await openDatabase();
    return new Promise((resolve, reject) => {
      const transaction = database.transaction(STORE, "readwrite");
      const request = work(transaction.objectStore(STORE));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
    }).finally(() => database.close());
  }, PATIENCE_MS);

/** @type {(entry?: {version: string, fresh: FreshPuzzle}) => FreshPuzzle | undefined} */
const puzzleIn = (entry) => (entry?.version === VERSION ? entry.fresh : undefined);

/** @param {string} level */
export const isReady = async (level) => !!puzzleIn(await inTransaction((store) => store.get(level)));

/** @type {(level: string, fresh: FreshPuzzle) => Promise<unknown>} */
export const keepReady = (level, fresh) =>
  inTransaction((store) => store.put({ version: VERSION, fresh }, level));

/** @param {string} level */
export async function takeReady(level) {
  const entry = await inTransaction((store) => {
    const request = store.get(level);
    store.delete(level);
    return request;
  });
  return puzzleIn(entry);
}
