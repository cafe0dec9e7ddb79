// Answering a page's requests, from the copy or from the host.

import { languageOf } from "./languages.js";
import {
  CACHE,
  PATHS,
  fallbacks,
  isAsset,
  isPreview,
  languages,
  pages,
  pathOf,
  scope,
  stampOf,
  urlOf,
} from "./release.js";

/** Where `host-status.js` notes that the player has chosen to leave a site that moved or closed. */
const ABSENCE = `gridpress-absence ${scope}`;
const HAS_LEFT = `${scope}.left`;

/**
 * The part of a file that a `Range` header asks for. Several ranges at once get the whole file.
 * @type {(whole: Response, range: string) => Promise<Response>}
 */
async function partOf(whole, range) {
  const [, from, to] = /^bytes=(\d*)-(\d*)$/i.exec(range) ?? [];
  if (!from && !to) return whole;
  const body = await whole.blob();
  const start = from ? +from : Math.max(body.size - +to, 0);
  const end = from && to ? Math.min(+to + 1, body.size) : body.size;
  if (start >= end)
    return new Response(null, { status: 416, headers: { "content-range": `bytes */${body.size}` } });
  const headers = new Headers(whole.headers);
  headers.delete("content-encoding");
  headers.set("content-length", `${end - start}`);
  headers.set("content-range", `bytes ${start}-${end - 1}/${body.size}`);
  return new Response(body.slice(start, end), { status: 206, headers });
}

/** @type {(request: Request, wanted: string) => Promise<Response | undefined>} */
async function fromStore({ url, headers }, wanted) {
  // Each top folder has the same script of this name.
  const path = wanted.replace(/^[^/]+\/(?=add-slash\.js$)/, "");
  // Asset paths are unique to their contents, so any version's copy is the right one.
  const source = isAsset(path) ? caches : await caches.open(CACHE);
  const stored = await source.match(urlOf(path), { ignoreVary: true });
  if (stored) return partOf(stored, headers.get("range") ?? "");
  return `${path}/index.html` in pages
    ? Response.redirect(urlOf(`${path}/`) + new URL(url).search)
    : undefined;
}

/**
 * A page that stands in for the one at `url`, told where its own folder is, since that can be at any depth.
 * @type {(name: "404.html" | "offline.html", status: number, url: string) => Promise<Response>}
 */
async function errorPage(name, status, url) {
  const cache = await caches.open(CACHE);
  for (const language of [languageOf(pathOf(url)), ...languages]) {
    const page = await cache.match(urlOf(language + name));
    if (!page) continue;
    const html = (await page.text()).replace("<head>", () => `<head><base href="${scope}${language}">`);
    return new Response(html, { status, headers: page.headers });
  }
  return Response.error();
}

/**
 * Once the player has left, the host's redirect or farewell must get through. A game that is open in
 * another tab still has its assets.
 * @param {Request} request
 */
const asksHostFirst = async ({ url }) =>
  isPreview ||
  (!isAsset(pathOf(url)) && !!(await caches.match(HAS_LEFT, { cacheName: ABSENCE }).catch(() => undefined)));

/** @param {Request} request */
export const isLeftToBrowser = ({ method, url, headers }) =>
  method !== "GET" ||
  !url.startsWith(scope) ||
  headers.get("accept") === "text/event-stream" ||
  // Large media, which the browser streams better by itself.
  (headers.has("range") && !PATHS.includes(pathOf(url)));

/** @param {Request} request */
export async function answer(request) {
  const path = pathOf(request.url);
  const stored = (wanted = path) => fromStore(request, wanted).catch(() => undefined);
  const fetched = () => fetch(request).catch(() => undefined);
  const [first, second] = (await asksHostFirst(request)) ? [fetched, stored] : [stored, fetched];
  let response = (await first()) ?? (await second());
  if (path in fallbacks) response ??= await stored(fallbacks[path]);
  if (request.mode === "navigate") {
    // Only the host can say that there is no such page: it may have more than this version does.
    if (!response) return errorPage("offline.html", 503, request.url);
    const html = response.status === 404 ? await response.clone().text() : "";
    if (languages.some((language) => html.includes(stampOf(`${language}404.html`))))
      return errorPage("404.html", 404, request.url);
  }
  return response ?? Response.error();
}
