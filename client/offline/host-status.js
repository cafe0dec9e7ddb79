// Whether the site has left its address, behind the offline copy that is on show.

import { root } from "../site/addresses.js";
import { inTime } from "../site/download.js";

/** @typedef {"moved" | "closed" | "missing"} Departure */

/** A cache, because the worker reads it too. `copy.js` deletes it whenever the site answers. */
const NOTES = `gridpress-absence ${root}`;
const HOUR = 3_600_000;
/** A host that is being set up again can lose the site for a while. */
const LONGEST_MISHAP = 7 * 24 * HOUR;

/** @param {"missed" | "postponed" | "left"} event */
const note = async (event) =>
  (await caches.open(NOTES)).put(`${root}.${event}`, new Response(`${Date.now()}`));

/** @param {"missed" | "postponed"} event */
async function timeSince(event) {
  const noted = await caches.match(`${root}.${event}`, { cacheName: NOTES });
  return noted && Date.now() - Number(await noted.text());
}

/**
 * Asks for the worker's script, which is never in the copy. The answer is nothing if there is none.
 * @param {RequestRedirect} redirect
 */
const askHost = (redirect) =>
  inTime(async (signal) => {
    const options = /** @type {const} */ ({ redirect, signal, mode: "same-origin", cache: "no-store" });
    const response = await fetch(new URL("sw.js", root), options).catch(() => undefined);
    if (!response) return undefined;
    const { type, status, ok, url } = response;
    // Some hosts send every old address to the new home page.
    const isSite = ok && url !== root.href && /self\.VERSION=|data-first-game/.test(await response.text());
    return { isRedirect: type === "opaqueredirect", status, isSite };
  });

/** @returns {Promise<Departure | undefined>} */
async function whatHostSays() {
  const first = await askHost("manual");
  if (!first || first.isSite) return undefined;
  const last = first.isRedirect ? await askHost("follow") : first;
  // Scripts are told neither a redirect's status nor, if it leaves the origin, where it leads.
  // It is no captive portal's, since a portal cannot answer over HTTPS.
  if (!last || last.isSite) return "moved";
  if (last.status === 410) return "closed";
  return [200, 404].includes(last.status) ? "missing" : undefined;
}

/** What the player should be told now, if anything. */
export async function findDeparture() {
  if (((await timeSince("postponed")) ?? Infinity) < HOUR) return undefined;
  const departure = await whatHostSays();
  if (departure !== "missing") return departure;
  const missedFor = await timeSince("missed");
  if (missedFor === undefined) await note("missed");
  return (missedFor ?? 0) > LONGEST_MISHAP ? departure : undefined;
}

export const postpone = () => note("postponed");

/** From now on the worker asks the host first. It keeps the copy, in case this was a false alarm. */
export const stepAside = () => note("left");
