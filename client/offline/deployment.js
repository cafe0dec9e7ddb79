// Whether the site has been deployed again since this page was loaded.

import { isSaving } from "../record/storage.js";
import { assets } from "../site/addresses.js";
import { inTime } from "../site/download.js";

/** A player who goes from level to level should not wait for the host each time. */
const ASKED_EVERY_MS = 60_000;
/** On a bad line, the version at hand will do. */
const WAIT_FOR_HOST_MS = 1500;

let lastAsked = Date.now();

/** @param {boolean} asksHost */
async function updateOfflineCopy(asksHost) {
  const registration = await navigator.serviceWorker.getRegistration();
  if (!registration) return;
  if (asksHost) await inTime(() => registration.update(), WAIT_FOR_HOST_MS);
  const worker = registration.installing ?? registration.waiting;
  while (worker && worker.state !== "activated" && worker.state !== "redundant")
    await inTime(
      () => new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true })),
    );
}

/** @param {boolean} [isStuck] Whether something has failed to load, which a new deployment may have taken away. */
export async function shouldReload(isStuck) {
  // A reload would be the end of any game that is only in this page's memory.
  if (!isSaving()) return false;
  const asksHost = isStuck || Date.now() - lastAsked > ASKED_EVERY_MS;
  if (asksHost) lastAsked = Date.now();
  if (navigator.serviceWorker?.controller) await updateOfflineCopy(asksHost).catch(() => undefined);
  else if (!asksHost) return false;

  // This is the page that a reload would give, from the offline copy if there is one.
  const page = await inTime(
    async (signal) => (await fetch(location.href, { cache: "no-cache", signal })).text(),
    WAIT_FOR_HOST_MS,
  ).catch(() => "");
  const [folder] = /assets\/[\da-f]{12}\//.exec(page) ?? [];
  return !!folder && !assets.href.endsWith(folder);
}
