// What a page does once there is an offline copy: looks for the site behind it, and says when it is whole.

import { assets, root } from "../site/addresses.js";
import { askWorker } from "./ask-worker.js";

const ignore = () => undefined;

/** Whatever speaks to the player needs these before it is imported. */
const loadWords = () => import(`${assets}data/words/${document.documentElement.lang.toLowerCase()}.js`);

const loadMoving = () => loadWords().then(() => import("./moving.js"));

/** For a player who has followed the site to its new address. */
export const welcomeBack = () => loadMoving().then((moving) => moving.offerImport(), ignore);

/** For a player whose copy finds no site behind it. */
export const offerToLeave = async () => (await loadMoving()).offerToLeave();

/** @type {(registration: ServiceWorkerRegistration, isFromCopy: boolean) => void} */
export function lookAfter(registration, isFromCopy) {
  if (isFromCopy) lookForSite(registration);
  // An installed site can stay open for weeks without a page being loaded.
  document.addEventListener("visibilitychange", () => document.hidden || lookForSite(registration));

  if (self !== top) return;
  announceIfNews(registration).catch(ignore);
  // A new version may have what the one before lacked.
  navigator.serviceWorker.addEventListener("controllerchange", () =>
    announceIfNews(registration).catch(ignore),
  );
}

/** @param {ServiceWorkerRegistration} registration */
function lookForSite(registration) {
  if (!navigator.serviceWorker.controller) return;
  registration
    .update()
    .then(
      // The site is here, whatever `host-status.js` may have noted.
      () => caches.delete(`gridpress-absence ${root}`),
      offerToLeave,
    )
    .catch(ignore);
}

/** @param {ServiceWorkerRegistration} registration */
async function announceIfNews(registration) {
  if (!(await askWorker(registration, "has-news"))) return;
  await loadWords();
  const { announce } = await import("./ready-notice.js");
  await announce(() => askWorker(registration, "take-news"));
}
