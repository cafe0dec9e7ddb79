import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { STRICT_POLICY } from "./support/host.js";
import { nginx } from "./support/nginx.js";
import { test as base, expect, hasHeading, update } from "./support/offline.js";
import { REPOSITORY, build, gridpress } from "./support/product.js";
import { bank, daily } from "./support/puzzles.js";
import { copyOfSite, copyWithTwoGames, editFile, twoGameDist, writeFile } from "./support/sites.js";

const [gentle, easy] = [daily("sudoku", "gentle"), daily("calcudoku", "easy")];

function secondVersion() {
  const root = copyWithTwoGames();
  editFile(root, "content/stored.md", (text) => text.replace("What is stored", "Second edition"));
  editFile(root, "site.toml", (text) => text.replaceAll("dailies = 250", "dailies = 260"));
  editFile(root, "content/calcudoku/index.md", (text) => `${text}\nNew in the second edition.\n`);
  writeFile(root, "content/Größe & co.md", "# Ünïcode\n");
  gridpress(["--root", root, "bank", "generate"]);
  return { root, dist: build(root) };
}

const test = base.extend({
  second: [({}, use) => use(secondVersion()), { scope: "worker" }],
  async nginx({}, use) {
    const server = await nginx(twoGameDist());
    await use(server);
    await server.stop();
  },
});

// In one worker, so that the site is built once.
test.describe.configure({ mode: "default" });

async function worksOnlineAndOffline(you, server) {
  const origins = new Set();
  you.page.context().on("request", (request) => origins.add(new URL(request.url()).origin));
  await (await you.resume(easy)).finishByHints();
  await you.install();
  await server.stop();

  await you.seed(gentle);
  await (await you.open("sudoku/index.html?from=mail")).finishByHints();
  for (const address of ["sudoku/method/", "sudoku/method/index.html", "sudoku/method"])
    await hasHeading(you, address, "Method");
  expect((await you.visit("no/such/page/")).status()).toBe(404);
  await you.link("Go to today’s puzzles").click();
  await expect(you.page.getByText(/Solved in/).first()).toBeVisible();
  expect([...origins]).toEqual([server.origin]);
}

for (const path of ["/", "/deep/er/"]) {
  test(`one dist works online and then offline on nginx with the strict policy, at ${path} @slow`, async ({
    nginx,
    visitor,
  }) => {
    await worksOnlineAndOffline(await visitor(nginx.origin + path), nginx);
  });
}

test("it works on a host that redirects index.html, mislabels wasm and adds to pages", async ({
  serve,
  visitor,
}) => {
  const server = await serve({ "/odd/": twoGameDist() }, { quirky: true });
  await worksOnlineAndOffline(await visitor(server.url), server);
});

async function beginGame(you) {
  await you.install();
  await you.open("sudoku/");
  await you.hintUntil(/r\dc\d is \d/);
  return you;
}

test("version 2 arrives whole on a later visit, while a game on version 1 goes on", async ({
  serve,
  player,
  second,
}) => {
  const server = await serve({ "/site/": twoGameDist() });
  // The bank grows from the real date on, so this player keeps the real clock.
  const you = await beginGame(await player({ url: server.url, serviceWorkers: "allow", time: null }));
  await you.page.evaluate(() => (window.wasNotReloaded = true));
  server.mounts["/site/"] = second.dist;
  expect(await update(you)).toBe("activated");
  await server.stop();

  await you.press("h", "h", "h");
  await you.button("Walkthrough").click();
  await you.button("Back to my game").click();
  await you.page.getByRole("button", { name: /Pick a puzzle/ }).click();
  await expect(you.page.getByRole("link", { name: "No. 250" })).toBeVisible();
  await expect(you.page.getByRole("link", { name: "No. 251" })).toHaveCount(0);
  expect(await you.page.evaluate(() => window.wasNotReloaded)).toBe(true);
  const board = await you.labels();

  await you.reload();
  await you.hasLabels(board);
  await (
    await you.open("sudoku/#level=gentle&number=260")
  ).hasDigits(bank("sudoku", "gentle", second.root)[259]);
  const later = new Date(Date.now() + 9 * 86_400_000);
  await you.page.clock.setFixedTime(later);
  await you.open("sudoku/#level=tough");
  await you.hasDigits(daily("sudoku", "tough", later.toISOString().slice(0, 10), second.root).puzzle);
  await hasHeading(you, "stored/", "Second edition");
  await hasHeading(you, "Größe & co/", "Ünïcode");
  await expect.poll(() => you.page.evaluate(() => caches.keys())).toHaveLength(1);
});

for (const [name, quirky, missing] of [
  ["an asset, with a 404", false, /daily-25\.json$/],
  ["an asset, with HTML and status 200", true, /words\/en\/sudoku\.js$/],
  ["a game's page, with HTML and status 200", true, /calcudoku\/$/],
]) {
  test(`a deployment that is missing ${name} leaves version 1 working offline, until it is mended @slow`, async ({
    serve,
    visitor,
    second,
  }) => {
    const server = await serve({ "/site/": twoGameDist() }, { quirky });
    const you = await beginGame(await visitor(server.url));
    Object.assign(server, { mounts: { "/site/": second.dist }, missing: (path) => missing.test(path) });
    expect(await update(you)).toBe("redundant");
    await server.stop();
    await hasHeading(you, "stored/", "What is stored");
    await (await you.resume(easy)).finishByHints();

    await serve({ "/site/": second.dist }, { quirky, port: +new URL(server.origin).port });
    expect(await update(you)).toBe("activated");
    await hasHeading(you, "stored/", "Second edition");
  });
}

async function requestsToUpdate(server, you, dist) {
  server.mounts["/site/"] = dist;
  server.requests.length = 0;
  expect(await update(you)).toBe("activated");
  return [...new Set(server.requests)].map((path) => path.replace(/^\/site\/(assets\/\w+\/)?/, "")).sort();
}

test("an update fetches only the files that changed, and the whole site then works offline", async ({
  serve,
  visitor,
}) => {
  const root = copyWithTwoGames();
  editFile(root, "content/stored.md", (text) => `${text}\nOne more line.\n`);
  // A changed asset renames the assets folder, and so changes the bytes of every page.
  writeFile(root, "static/assets/note.txt", "New");
  const server = await serve({ "/site/": twoGameDist() });
  const you = await visitor(server.url);
  await you.install();
  // The home page is asked for its headers alone.
  expect(await requestsToUpdate(server, you, build(root))).toEqual(["", "note.txt", "stored/", "sw.js"]);
  await server.stop();
  await you.visit("stored/");
  await expect(you.page.getByText("One more line.")).toBeVisible();
  await hasHeading(you, "sudoku/method/", "Method");
  await (await you.resume(easy)).finishByHints();
});

test("an update under a new content security policy stores every page with it @slow", async ({
  serve,
  visitor,
  second,
}) => {
  const server = await serve({ "/site/": twoGameDist() });
  const you = await visitor(server.url);
  await you.install();
  const policy = `${STRICT_POLICY}; img-src *`;
  server.headers["content-security-policy"] = policy;
  await requestsToUpdate(server, you, second.dist);
  await server.stop();
  for (const path of ["", "sudoku/", "sudoku/techniques/x-wing/"])
    expect((await you.visit(path)).headers()["content-security-policy"], path).toBe(policy);
});

test("a deployment in which any page is still the old one waits until it is not @slow", async ({
  serve,
  visitor,
  second,
}) => {
  const server = await serve({ "/site/": twoGameDist() });
  const you = await visitor(server.url);
  await you.install();
  const body = readFileSync(join(twoGameDist(), "stored/index.html"));
  server.mounts["/site/"] = second.dist;
  server.override = (path) => path === "/site/stored/" && { headers: { "content-type": "text/html" }, body };
  expect(await update(you)).toBe("redundant");
  server.override = () => undefined;
  expect(await update(you)).toBe("activated");
});

test("an update needs no page of prose, and never keeps the old one in its place @slow", async ({
  serve,
  visitor,
  second,
}) => {
  const server = await serve({ "/site/": twoGameDist() }, { quirky: true });
  const you = await visitor(server.url);
  await you.install();
  Object.assign(server, {
    mounts: { "/site/": second.dist },
    missing: (path) => /stored|icon-512/.test(path),
  });
  expect(await update(you)).toBe("activated");
  await server.stop();
  await hasHeading(you, "Größe & co/", "Ünïcode");
  expect((await you.visit("stored/")).status()).toBe(404);
});

test("a worker without what iOS 16.0 lacks still takes over and tidies up @slow", async ({
  serve,
  visitor,
  second,
}) => {
  const server = await serve({ "/site/": twoGameDist() });
  const you = await visitor(server.url);
  await you.install();
  const body = `delete Response.json;${readFileSync(join(second.dist, "sw.js"))}`;
  server.mounts["/site/"] = second.dist;
  server.override = (path) =>
    path === "/site/sw.js" && { headers: { "content-type": "text/javascript" }, body };
  expect(await update(you)).toBe("activated");
  await hasHeading(you, "stored/", "Second edition");
  await hasHeading(you, "stored/", "Second edition");
  await expect.poll(() => you.page.evaluate(() => caches.keys())).toHaveLength(1);
});

test("sites on one origin leave each other's offline copies alone @slow", async ({
  serve,
  visitor,
  second,
}) => {
  const server = await serve({ "/a/b/": twoGameDist(), "/a/": twoGameDist() });
  const you = await visitor(`${server.origin}/a/b/`);
  await you.install();
  you.url = `${server.origin}/a/`;
  await you.install();
  server.mounts["/a/"] = second.dist;
  expect(await update(you)).toBe("activated");
  await server.stop();
  await hasHeading(you, "stored/", "Second edition");
  await hasHeading(you, "b/stored/", "What is stored");
});

test("minified pages have the same visible text as unminified ones @slow", async ({ serve, player }) => {
  const root = copyOfSite();
  const inline = ["div", "nav", "footer", "blockquote"].map(
    (name) => `<${name}><b>a</b> <i>b</i>\n<code>c</code></${name}>`,
  );
  writeFile(
    root,
    "content/inline.md",
    `${inline.join("\n")}\n<p><label>Name </label><b>here</b></p>\n\n> *one* *two*\n`,
  );
  const minified = build(root);
  // The minifier leaves a page alone if an element is still open at its end.
  writeFile(root, "templates/base.html", `${readFileSync(join(REPOSITORY, "templates/base.html"))}<i>`);
  const plain = build(root);
  const pages = readdirSync(plain, { recursive: true }).filter((path) => /(index|404)\.html$/.test(path));

  const server = await serve({ "/minified/": minified, "/plain/": plain });
  const { page } = await player({ javaScriptEnabled: false, time: null });
  const text = () => page.locator("body").innerText();
  for (const path of pages) {
    expect(readFileSync(join(plain, path), "utf8")).toContain("\n<head>\n");
    expect(readFileSync(join(minified, path), "utf8")).not.toContain("\n<head>\n");
    await page.goto(`${server.origin}/plain/${path}`);
    const expected = await text();
    await page.goto(`${server.origin}/minified/${path}`);
    await expect.poll(text, path).toBe(expected);
  }
});
