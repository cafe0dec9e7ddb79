// Fetching from the assets folder. A download that hangs fails as any other does.

import { assets } from "./addresses.js";

const PATIENCE_MS = 10_000;

export class NotLoaded extends Error {}

/**
 * Rejects with `NotLoaded` if the loading fails, or takes too long, which also tells it to stop.
 * @template T
 * @param {(signal: AbortSignal) => Promise<T>} load
 * @returns {Promise<T>}
 */
export function inTime(load, ms = PATIENCE_MS) {
  const controller = new AbortController();
  return new Promise((resolve, reject) => {
    const fail = (/** @type {unknown} */ cause) => {
      controller.abort();
      reject(new NotLoaded(`${cause}`));
    };
    const timer = setTimeout(fail, ms, "timed out");
    load(controller.signal)
      .then(resolve, fail)
      .finally(() => clearTimeout(timer));
  });
}

/**
 * A host may answer a missing file with some page, so reading it is part of the download.
 * @template T
 * @param {string} path
 * @param {(response: Response) => Promise<T>} read
 */
export const download = (path, read) =>
  inTime(async (signal) => {
    // Only with these options does every browser use what a `<link rel=preload>` has fetched.
    const response = await fetch(new URL(path, assets), { signal, mode: "no-cors", credentials: "include" });
    if (!response.ok) throw new Error(`${path}: ${response.status}`);
    return read(response);
  });

/** @param {string} name */
export const loadData = (name) => download(`data/${name}.json`, (response) => response.json());
