// The service worker: keeps one whole version of the site, so that it works offline.
//
// A new version is stored only once all that play needs has arrived and been checked. It then serves
// the next page that is opened. Pages that are already open go on with their own version, whose
// assets are kept until the last of them closes.

import { answerAboutNews, keepAnnouncedNote } from "./announcement.js";
import { answer, isLeftToBrowser } from "./answer.js";
import { languageOf } from "./languages.js";
import { pathOf, worker } from "./release.js";
import { complete, dropUnusedVersions, install } from "./versions.js";

/** The latest attempt to fill the copy's gaps. @type {Promise<unknown>} */
let completing = Promise.resolve();

/** @param {boolean} isTakingOver */
async function tidy(isTakingOver) {
  await keepAnnouncedNote().catch(() => undefined);
  await dropUnusedVersions(isTakingOver);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) =>
  event.waitUntil(tidy(true).then(() => worker.clients.claim())),
);
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (isLeftToBrowser(request)) return;
  event.respondWith(answer(request));
  if (request.mode !== "navigate") return;
  completing = Promise.allSettled([tidy(false), complete(languageOf(pathOf(request.url)))]);
  event.waitUntil(completing);
});
worker.addEventListener("message", (event) => event.waitUntil(completing.then(() => answerAboutNews(event))));
