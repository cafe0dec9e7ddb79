// That the copy is whole is news only once. The worker decides which page tells it, since all tabs share it.

import { CACHE, scope } from "./release.js";
import { pathsLacking } from "./versions.js";

/** In any version's cache, it says that the player has been told. */
const ANNOUNCED = `${scope}.announced`;

let isTaken = false;

const noteAnnounced = async () => (await caches.open(CACHE)).put(ANNOUNCED, new Response());

const hasNews = async () => !(await caches.match(ANNOUNCED)) && !(await pathsLacking()).length;

/** If the note cannot be stored this rejects, and the player is never told rather than every time. */
async function takeNews() {
  if (!(await hasNews()) || isTaken) return false;
  isTaken = true;
  await noteAnnounced();
  return true;
}

/** @param {ExtendableMessageEvent} event */
export async function answerAboutNews({ data, ports: [port] }) {
  const answering = data === "take-news" ? takeNews() : hasNews();
  port?.postMessage(await answering.catch(() => false));
}

/** Takes the note over from an older version, before that is dropped. */
export async function keepAnnouncedNote() {
  const isOwn = await caches.match(ANNOUNCED, { cacheName: CACHE });
  if (!isOwn && (await caches.match(ANNOUNCED))) await noteAnnounced();
}
