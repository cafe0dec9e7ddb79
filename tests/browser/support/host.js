// A static host for one folder, with the quirks that real hosts have.

import { readFile, stat } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";

export const STRICT_POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";

const USUAL_HEADERS = { "content-security-policy": STRICT_POLICY, "cache-control": "no-store" };

const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
  ".webmanifest": "application/manifest+json",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".wasm": "application/wasm",
};

/**
 * `mounts` maps URL paths to folders. It, `headers`, `missing` and `override` may be changed while the host runs.
 * `override` is given a path, and may return a `{status, headers, body}` to answer with. If that has a `start` too,
 * it is sent at once, and the body may be a promise of the rest.
 * A `quirky` host redirects `index.html`, mislabels `.wasm`, adds to HTML, and answers a missing
 * file with the home page and status 200. For a folder's address that lacks its slash, `slashes` may be
 * "optional", which serves its page there, or "removed", which also redirects to there.
 */
export async function host(
  mounts,
  { quirky = false, compresses = false, slashes = "needed", port = 0 } = {},
) {
  const running = {
    mounts,
    headers: { ...USUAL_HEADERS },
    missing: () => false,
    override: () => undefined,
    requests: [],
  };
  const server = createServer(async (request, response) => {
    const path = decodeURIComponent(new URL(request.url, "http://host").pathname);
    running.requests.push(path);
    const given = running.override(path);
    if (given) {
      response.writeHead(given.status ?? 200, { ...running.headers, ...given.headers });
      if (given.start) response.write(given.start);
      return response.end(await given.body);
    }
    const mount = Object.keys(running.mounts).find((prefix) => `${path}/`.startsWith(prefix));
    if (!mount) return response.writeHead(404).end();
    if (slashes === "removed" && /.\/$/.test(path))
      return response.writeHead(308, { location: encodeURI(path.slice(0, -1)) }).end();
    if (quirky && path.endsWith(".html")) {
      return response.writeHead(308, { location: encodeURI(path.replace(/(index)?\.html$/, "")) }).end();
    }
    const folder = running.mounts[mount];
    const isFolder = path.endsWith("/") || (slashes !== "needed" && !extname(path));
    const wanted = join(folder, path.slice(mount.length), isFolder ? "index.html" : "");
    let [status, file] = [200, quirky && /\/(404|offline)$/.test(path) ? `${wanted}.html` : wanted];
    if (running.missing(path) || !(await stat(file).catch(() => undefined))?.isFile()) {
      [status, file] = quirky ? [200, join(folder, "index.html")] : [404, join(folder, "404.html")];
    }
    const ending = extname(file);
    const type = quirky && ending === ".wasm" ? "text/plain" : (TYPES[ending] ?? "application/octet-stream");
    const built = await readFile(file);
    const body = quirky && ending === ".html" ? `${built}<!-- served by a host -->` : built;
    if (compresses) response.setHeader("content-encoding", "gzip");
    response.writeHead(status, { ...running.headers, "content-type": type });
    response.end(compresses ? gzipSync(body) : body);
  });
  await new Promise((resolve) => server.listen(port, "127.0.0.1", resolve));
  running.origin = `http://127.0.0.1:${server.address().port}`;
  running.url = running.origin + Object.keys(mounts)[0];
  running.stop = () => new Promise((resolve) => server.close(resolve).closeAllConnections());
  return running;
}
