// Getting a version's files with the least traffic: from the version before, from a pack, or one by one.

/** @import {Download} from "./download.js" */
import { downloadAll, isAsBuilt } from "./download.js";
import { puzzlePacks } from "./puzzles.js";
import { folder, isAsset, otherVersions, packs, pages, pathOf, scope, stampOf, urlOf } from "./release.js";

const POLICY = "content-security-policy";
/** A pack weighs about as much as this share of its files, fetched one by one. */
const PACKED_SHARE = 0.4;

/**
 * One pack may serve the files that play needs, and then the rest.
 * @type {Map<string, Promise<[path: string, text: string][]>>}
 */
const packsFetched = new Map();

/**
 * By type of file, the headers of one that was fetched by itself. Those from a pack are given them.
 * @type {Map<string, Headers>}
 */
const usualHeaders = new Map();
const typeOf = (/** @type {string} */ path) => path.slice(path.lastIndexOf("."));

/** @type {(paths: string[], signal?: AbortSignal) => Promise<Download[]>} */
export async function gather(paths, signal) {
  // Storage may fail at any time, and then the host has the files.
  /** @type {Download[]} */
  const files = await unchanged(paths, signal).catch(() => []);
  const lacking = () => {
    const tried = new Set(files.map(({ path }) => path));
    return paths.filter((path) => !tried.has(path));
  };
  const fetchEach = async (/** @type {string[]} */ wanted) => {
    for (const file of await downloadAll(wanted, signal)) {
      files.push(file);
      const type = typeOf(file.path);
      if (file.response && !usualHeaders.has(type)) usualHeaders.set(type, file.response.headers);
    }
  };

  const texts = await unpack(new Set(lacking()), signal);
  await fetchEach(lacking().filter((path) => !texts.has(path)));
  await fetchEach(samplesOf(texts));
  const making = lacking().map((path) => {
    const headers = usualHeaders.get(typeOf(path));
    const body = new Blob([texts.get(path) ?? "", path in pages ? stampOf(path) : ""]);
    return headers ? ifAsBuilt(path, body, headers) : [];
  });
  files.push(...(await Promise.all(making)).flat());
  await fetchEach(lacking());
  return files;
}

/**
 * Those that the version before has, with nothing changed but the name of the assets folder.
 * @type {(paths: string[], signal?: AbortSignal) => Promise<Download[]>}
 */
async function unchanged(paths, signal) {
  const name = (await otherVersions()).at(-1);
  if (!name) return [];
  const cache = await caches.open(name);
  if (await hasOtherPolicy(cache, signal)) return [];
  const anAsset = (await cache.keys()).map(({ url }) => pathOf(url)).find(isAsset);
  const oldFolder = anAsset?.slice(0, folder.length) ?? folder;

  const finding = paths.map(async (path) => {
    const stored = await cache.match(urlOf(path.replace(folder, oldFolder)), { ignoreVary: true });
    if (!stored) return [];
    let body = await stored.blob();
    if (path in pages) {
      const html = (await body.text()).replaceAll(oldFolder, folder);
      body = new Blob([html.slice(0, -stampOf(path).length), stampOf(path)]);
    }
    return ifAsBuilt(path, body, stored.headers);
  });
  return (await Promise.all(finding)).flat();
}

/**
 * Files are stored with their headers, so a new content security policy calls for them all afresh.
 * @type {(cache: Cache, signal?: AbortSignal) => Promise<boolean>}
 */
async function hasOtherPolicy(cache, signal) {
  const now = await fetch(scope, { method: "HEAD", cache: "no-cache", signal });
  const before = await cache.match(scope, { ignoreVary: true });
  return now.headers.get(POLICY) !== before?.headers.get(POLICY);
}

/**
 * The texts of the wanted files that are in a pack which is worth fetching.
 * @type {(wanted: Set<string>, signal?: AbortSignal) => Promise<Map<string, string>>}
 */
async function unpack(wanted, signal) {
  for (const [pack, contents] of Object.entries({ ...packs, ...puzzlePacks() })) {
    const isWorthIt = contents.filter((path) => wanted.has(path)).length > contents.length * PACKED_SHARE;
    if (isWorthIt && !packsFetched.has(pack)) packsFetched.set(pack, textsIn(pack, contents, signal));
  }
  const texts = (await Promise.all(packsFetched.values())).flat();
  return new Map(texts.filter(([path]) => wanted.has(path)));
}

/**
 * The shortest file of each type whose headers are not known.
 * @param {Map<string, string>} texts
 */
function samplesOf(texts) {
  const longestFirst = [...texts].sort(([, one], [, other]) => other.length - one.length);
  const shortest = new Map(longestFirst.map(([path]) => [typeOf(path), path]));
  return [...shortest].flatMap(([type, path]) => (usualHeaders.has(type) ? [] : [path]));
}

/**
 * A pack that does not arrive has nothing in it.
 * @type {(pack: string, contents: string[], signal?: AbortSignal) => Promise<[path: string, text: string][]>}
 */
async function textsIn(pack, contents, signal) {
  try {
    const texts = await (await fetch(urlOf(pack), { signal })).json();
    return contents.map((path, index) => [path, `${texts[index]}`]);
  } catch {
    return [];
  }
}

/** @type {(path: string, body: Blob, borrowed: Headers) => Promise<Download[]>} */
async function ifAsBuilt(path, body, borrowed) {
  if (!(await isAsBuilt(path, body))) return [];
  const headers = new Headers(borrowed);
  for (const name of ["content-encoding", "content-length", "etag"]) headers.delete(name);
  return [{ path, response: new Response(body, { headers }) }];
}
