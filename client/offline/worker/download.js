// Fetching files from the host, and checking that they are the ones that were built.

import { poolOf } from "./puzzles.js";
import { assets, folder, optional, others, pages, stampOf, urlOf } from "./release.js";

/** @typedef {{path: string, response?: Response, fault?: string}} Download */

const PARALLEL_FETCHES = 8;

/** @param {Blob} body */
async function digest(body) {
  const bytes = new Uint8Array(await crypto.subtle.digest("SHA-256", await body.arrayBuffer()), 0, 6);
  return [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @param {Blob} body */
async function stampOfPuzzles(body) {
  try {
    return JSON.parse(await body.text()).pool;
  } catch {
    return undefined;
  }
}

/**
 * A page ends in a comment with the digest of what comes before. A file of puzzles has that of its pool.
 * @type {(path: string, body: Blob) => Promise<boolean>}
 */
export async function isAsBuilt(path, body) {
  if (path in pages) return (await digest(body.slice(0, -stampOf(path).length))) === pages[path];
  const pool = poolOf(path);
  if (pool) return (await stampOfPuzzles(body)) === pool.stamp;
  return (await digest(body)) === (others[path] ?? assets[path.slice(folder.length)]);
}

export const FROM_ANOTHER_VERSION = "it is from another deployment";

/**
 * Why a response is not the file that was built, if it is not. A host may answer a missing file with
 * some page and status 200, or still have the old file.
 * @type {(path: string, body: Blob, response: Response) => Promise<string | undefined>}
 */
async function faultIn(path, body, { ok, status, redirected }) {
  /** @type {string[] | undefined} */
  const stamps = path in pages ? ((await body.text()).match(/<!--[\da-f]{12}-->/g) ?? []) : undefined;
  if (stamps?.includes(stampOf(path))) return undefined;
  if (!ok) return `the host answered ${status}`;
  if (stamps) {
    if (!stamps.length) return "the host removed its last comment, or sent another page";
    const isOurs = Object.keys(pages).some((page) => stamps.includes(stampOf(page)));
    return isOurs || redirected ? "the host sent another page" : FROM_ANOTHER_VERSION;
  }
  if (await isAsBuilt(path, body)) return undefined;
  if (body.type.includes("html") && !/\.x?html?$/.test(path)) return "the host sent a page in its place";
  // Hosts recompress images and add to HTML, and Git changes line endings.
  return optional.includes(path) ? undefined : "the host changed it, or has only part of it";
}

/** @type {(path: string, signal?: AbortSignal) => Promise<Download>} */
export async function download(path, signal) {
  try {
    const response = await fetch(urlOf(path), { cache: "no-cache", signal });
    const body = await response.blob();
    const fault = await faultIn(path, body, response);
    // A fresh response, because one that was redirected cannot answer a navigation.
    return fault ? { path, fault } : { path, response: new Response(body, { headers: response.headers }) };
  } catch {
    return { path, fault: "it did not arrive, or was redirected to another origin" };
  }
}

/** @type {(paths: string[], signal?: AbortSignal) => Promise<Download[]>} */
export async function downloadAll(paths, signal) {
  const waiting = [...paths];
  const downloadSome = async () => {
    const files = [];
    for (let path; (path = waiting.shift());) files.push(await download(path, signal));
    return files;
  };
  return (await Promise.all(Array.from({ length: PARALLEL_FETCHES }, downloadSome))).flat();
}
