// The version of the site that this worker stores, and the addresses of its files.

/**
 * The build writes `VERSION` and `RELEASE` above the worker's script.
 * @typedef {object} Release
 * @property {string} folder That of the assets.
 * @property {Record<string, string>} assets Digests by path, as the next two are.
 * @property {Record<string, string>} pages
 * @property {Record<string, string>} others
 * @property {Record<string, string[]>} packs Files that each hold the text of many, and the paths of those.
 * @property {Record<string, Pool>} pools By the start of their files' paths, which are not among the `assets`.
 * @property {number} puzzlesPerPack Of each pool.
 * @property {string[]} optional The paths that play can do without.
 * @property {Record<string, string>} fallbacks For each other size of a photograph, the one that is stored.
 * @property {string[]} languages Their folders. The main one's is empty.
 * @property {string[]} forSwitching The pages that are kept in every language.
 * @property {boolean} isPreview
 *
 * @typedef {object} Pool A level's dailies, or its practice puzzles.
 * @property {"daily" | "practice"} kind
 * @property {string} stamp A digest of them all, which each of their files has.
 * @property {number} count
 * @property {number} perFile
 * @property {Period[]} periods
 *
 * @typedef {object} Period From a day on, the dailies go round some stretches of their pool.
 * @property {number} from In days since 1970.
 * @property {[first: number, length: number][]} stretches
 */
export const worker = /** @type {ServiceWorkerGlobalScope & {VERSION: string, RELEASE: Release}} */ (
  /** @type {unknown} */ (self)
);
export const {
  folder,
  assets,
  pages,
  others,
  packs,
  pools,
  puzzlesPerPack,
  optional,
  fallbacks,
  languages,
  forSwitching,
  isPreview,
} = worker.RELEASE;
export const { scope } = worker.registration;

/** Sites on one origin share their caches, so each touches only those that are named for it. */
const FAMILY = `gridpress ${scope} `;
export const CACHE = FAMILY + worker.VERSION;

/** The oldest comes first. */
export const otherVersions = async () =>
  (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);

/** Of every file but the puzzles. */
export const PATHS = [
  ...Object.keys(assets).map((path) => folder + path),
  ...Object.keys({ ...pages, ...others }),
];

/** @param {string} path */
export const urlOf = (path) =>
  scope +
  path
    .replace(/(^|\/)index\.html$/, "$1")
    .split("/")
    .map(encodeURIComponent)
    .join("/");

/** @param {string} url */
export function pathOf(url) {
  const { origin, pathname } = new URL(url);
  const path = (origin + pathname).slice(scope.length);
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

/** @param {string} path */
export const isAsset = (path) => /^assets\/[\da-f]{12}\//.test(path);

/** @param {string} page */
export const stampOf = (page) => `<!--${pages[page]}-->`;

export async function openPages() {
  const windows = await worker.clients.matchAll({ includeUncontrolled: true });
  return windows.filter(({ url }) => url.startsWith(scope));
}
