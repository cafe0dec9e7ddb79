// The service worker: keeps one whole version of the site, so that it works offline.
//
// A new version is stored only once every file of it has arrived and been checked. It then serves
// the next page that is opened. Pages that are already open go on with their own version, whose
// assets are kept until the last of them closes.

/**
 * The build writes `VERSION` and `RELEASE` above this script. Each list has paths and digests.
 * @typedef {{folder: string, assets: Record<string, string>, pages: Record<string, string>,
 *   others: Record<string, string>, isPreview: boolean}} Release
 */
const worker = /** @type {ServiceWorkerGlobalScope & {VERSION: string, RELEASE: Release}} */ (
  /** @type {unknown} */ (self)
);
const { folder, assets, pages, others, isPreview } = worker.RELEASE;
const { scope } = worker.registration;

/** Sites on one origin share their caches, so each touches only those that are named for it. */
const FAMILY = `gridpress ${scope} `;
const CACHE = FAMILY + worker.VERSION;
/** In an outdated cache: the pages that were open when it was replaced. */
const USERS = `${scope}.users`;
const PARALLEL_FETCHES = 8;

/** @param {string} path */
const urlOf = (path) =>
  scope +
  path
    .replace(/(^|\/)index\.html$/, "$1")
    .split("/")
    .map(encodeURIComponent)
    .join("/");

/** @param {Blob} body */
async function digest(body) {
  const bytes = new Uint8Array(await crypto.subtle.digest("SHA-256", await body.arrayBuffer()), 0, 6);
  return [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * A host may answer a missing file with some page and status 200, or still have the old file.
 * @type {(path: string, body: Blob, response: Response) => Promise<boolean>}
 */
async function isWhatWasBuilt(path, body, response) {
  if (path in pages) return (await body.text()).includes(`<!--${pages[path]}-->`);
  if ((await digest(body)) === (others[path] ?? assets[path.slice(folder.length)])) return true;
  // Some hosts recompress images, and add to the owner's own HTML files.
  return path in others && response.ok && (path.endsWith(".html") || !body.type.includes("html"));
}

/** @param {string} path */
async function download(path) {
  const response = await fetch(urlOf(path), { cache: "no-cache" });
  const body = await response.blob();
  if (!(await isWhatWasBuilt(path, body, response)))
    throw new Error(`${path} is not from this version of the site`);
  // A fresh response, because one that was redirected cannot answer a navigation.
  return { url: urlOf(path), response: new Response(body, { headers: response.headers }) };
}

async function install() {
  const waiting = [
    ...Object.keys(assets).map((path) => folder + path),
    ...Object.keys(pages),
    ...Object.keys(others),
  ];
  const downloadSome = async () => {
    const files = [];
    for (let path; (path = waiting.pop());) files.push(await download(path));
    return files;
  };
  const files = (await Promise.all(Array.from({ length: PARALLEL_FETCHES }, downloadSome))).flat();
  const cache = await caches.open(CACHE);
  await Promise.all([cache.delete(USERS), ...files.map(({ url, response }) => cache.put(url, response))]);
  await worker.skipWaiting();
}

/** @param {boolean} isTakingOver */
async function dropUnusedVersions(isTakingOver) {
  const windows = await worker.clients.matchAll({ includeUncontrolled: true });
  const open = windows.filter(({ url }) => url.startsWith(scope)).map(({ id }) => id);
  for (const name of (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE)) {
    const cache = await caches.open(name);
    /** @type {string[] | undefined} */
    const users = await (await cache.match(USERS))?.json();
    if (users && !users.some((id) => open.includes(id))) await caches.delete(name);
    else if (!users && isTakingOver && !worker.registration.installing)
      await cache.put(USERS, Response.json(open));
  }
}

/** @param {Request} request */
async function fromStore(request) {
  const { origin, pathname, search } = new URL(request.url);
  const path = (origin + pathname).slice(scope.length).replace(/(%[\da-f]{2})+/gi, decodeURIComponent);
  const cache = await caches.open(CACHE);
  // Asset paths are unique to their contents, so any version's copy is the right one.
  const stored = await (/^assets\/[\da-f]{12}\//.test(path) ? caches : cache).match(urlOf(path), {
    ignoreVary: true,
  });
  return (
    stored ?? (`${path}/index.html` in pages ? Response.redirect(urlOf(`${path}/`) + search) : undefined)
  );
}

/** The 404 page, told where the site's root is, since it can be asked for at any depth. */
async function notFound() {
  const page = await (await caches.open(CACHE)).match(urlOf("404.html"));
  if (!page) return Response.error();
  return new Response(
    (await page.text()).replace("<head>", () => `<head><base href="${scope}">`),
    { status: 404, headers: page.headers },
  );
}

/** @param {Request} request */
async function answer(request) {
  const stored = () => fromStore(request).catch(() => undefined);
  const fetched = () => fetch(request).catch(() => undefined);
  const [first, second] = isPreview ? [fetched, stored] : [stored, fetched];
  const response = (await first()) ?? (await second());
  if (request.mode === "navigate") {
    const isOurNotFound =
      response?.status === 404 && (await response.clone().text()).includes(`<!--${pages["404.html"]}-->`);
    if (!response || isOurNotFound) return notFound();
  }
  return response ?? Response.error();
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) =>
  event.waitUntil(dropUnusedVersions(true).then(() => worker.clients.claim())),
);
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (
    request.method !== "GET" ||
    !request.url.startsWith(scope) ||
    request.headers.get("accept") === "text/event-stream"
  )
    return;
  event.respondWith(answer(request));
  if (request.mode === "navigate") event.waitUntil(dropUnusedVersions(false));
});
