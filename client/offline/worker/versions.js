// Storing a version, filling its gaps, and dropping those that no page uses.

/** @import {Download} from "./download.js" */
import { FROM_ANOTHER_VERSION } from "./download.js";
import { gather } from "./gather.js";
import { isOf, languagesInUse, noteInUse, pathsFor } from "./languages.js";
import { CACHE, openPages, optional, otherVersions, scope, urlOf, worker } from "./release.js";

/** In an outdated cache: the pages that were open when it was replaced. */
const USERS = `${scope}.users`;
/** For all the optional files together. Those that are too late are fetched on another visit. */
const PATIENCE_MS = 60_000;
/** By then, the requests of a page that was loading are over. */
const ASKS_AGAIN_AFTER_MS = 3000;

/**
 * Tells the owner, in the console of each open page, since not every browser shows a worker's own.
 * @type {(outcome: string, failed: Download[]) => Promise<void>}
 */
async function report(outcome, failed) {
  if (!failed.length) return;
  const lines = failed.map(({ path, fault }) => `${urlOf(path)}: ${fault}`);
  for (const page of await openPages()) page.postMessage([`gridpress: ${outcome}`, ...lines].join("\n"));
}

/** @param {Download[]} failed */
async function refuseFor(failed) {
  await report("this version was not stored for offline play, because of:", failed);
  if (failed.length) throw new Error(`${failed[0].path}: ${failed[0].fault}`);
}

/** @param {Download[]} files */
async function store(files) {
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(({ path, response }) => response && cache.put(urlOf(path), response)));
}

/** @param {Download[]} files */
async function storeOptional(files) {
  // The device may have no room for them.
  await store(files).catch(() => undefined);
  await report(
    "play works offline, but the copy lacks:",
    files.filter(({ fault }) => fault),
  );
}

export async function install() {
  const inUse = await languagesInUse();
  const isNeeded = (/** @type {string} */ path) => isOf(path, inUse) && !optional.includes(path);
  const paths = pathsFor(inUse);
  const needed = await gather(paths.filter(isNeeded));
  await refuseFor(needed.filter(({ fault }) => fault));
  const rest = await gather(
    paths.filter((path) => !isNeeded(path)),
    AbortSignal.timeout(PATIENCE_MS),
  );
  // The upload is not finished, and the host would show that old page among the new ones.
  await refuseFor(rest.filter(({ fault }) => fault === FROM_ANOTHER_VERSION));
  await (await caches.open(CACHE)).delete(USERS);
  await store(needed).catch((error) => refuseFor([{ path: "", fault: `${error}` }]));
  await storeOptional(rest);
  await noteInUse(inUse).catch(() => undefined);
  await worker.skipWaiting();
  // Chromium leaves this version waiting if a request reaches the old one just as that is being stopped.
  setTimeout(() => worker.skipWaiting(), ASKS_AGAIN_AFTER_MS);
}

export async function pathsLacking() {
  const stored = new Set((await (await caches.open(CACHE)).keys()).map(({ url }) => url));
  return pathsFor(await languagesInUse()).filter((path) => !stored.has(urlOf(path)));
}

/**
 * Fetches the files that the copy lacks, as long as the host still has this version.
 * @param {string} language That of the page that is being opened.
 */
export async function complete(language) {
  await noteInUse([language]);
  const lacking = await pathsLacking();
  if (!lacking.length) return;
  const script = await fetch(urlOf("sw.js"), { cache: "no-cache", redirect: "error" });
  if (!(await script.text()).includes(worker.VERSION)) return;
  await storeOptional(await gather(lacking, AbortSignal.timeout(PATIENCE_MS)));
}

/** @param {boolean} isTakingOver */
export async function dropUnusedVersions(isTakingOver) {
  const open = (await openPages()).map(({ id }) => id);
  for (const name of await otherVersions()) {
    const cache = await caches.open(name);
    /** @type {string[] | undefined} */
    const users = await (await cache.match(USERS))?.json();
    if (users && !users.some((id) => open.includes(id))) await caches.delete(name);
    else if (!users && isTakingOver && !worker.registration.installing)
      await cache.put(USERS, new Response(JSON.stringify(open)));
  }
}
