import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { host } from "./support/host.js";
import { nginx } from "./support/nginx.js";
import { daily, setUp } from "./support/player.js";
import { REPOSITORY, build, gridpress } from "./support/product.js";
import { copyOfSite, editFile, writeFile } from "./support/sites.js";

const { dist, player } = await setUp();
const visitor = (t, url) => player(t, { url, serviceWorkers: "allow" });
const heading = (you) => you.page.getByRole("heading", { level: 1 }).innerText();
const cacheNames = (you) => you.page.evaluate(() => caches.keys());

for (const [name, start, path] of [
  ["nginx with the strict policy, at the root", () => nginx(dist), "/"],
  ["nginx with the strict policy, under a sub-path", () => nginx(dist), "/deep/er/"],
  [
    "a host that redirects index.html, mislabels wasm and adds to pages",
    () => host({ "/odd/": dist }, { quirky: true }),
    "/odd/",
  ],
]) {
  test(`one dist works online and then offline on ${name}`, async (t) => {
    const server = await start();
    t.after(server.stop);
    const you = await visitor(t, server.origin + path);
    const origins = new Set();
    you.page.context().on("request", (request) => origins.add(new URL(request.url()).origin));
    await (await you.open("calcudoku/")).finishByHints();
    await you.install();
    await server.stop();

    await (await you.open("sudoku/index.html?from=mail")).finishByHints();
    for (const address of ["sudoku/method/", "sudoku/method/index.html", "sudoku/method"]) {
      await you.visit(address);
      assert.equal(await heading(you), "Method");
    }
    assert.equal((await you.visit("no/such/page/")).status(), 404);
    await you.page.getByRole("link", { name: "Go to today’s puzzles" }).click();
    await you.page
      .getByText(/Solved in/)
      .first()
      .waitFor();
    assert.deepEqual([...origins], [server.origin]);
  });
}

test("the site can be installed", async (t) => {
  const you = await visitor(t);
  await you.install();
  const tools = await you.page.context().newCDPSession(you.page);
  assert.deepEqual((await tools.send("Page.getAppManifest")).errors, []);
  const { installabilityErrors } = await tools.send("Page.getInstallabilityErrors");
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );
});

const second = copyOfSite();
editFile(second, "content/stored.md", (text) => text.replace("What is stored", "Second edition"));
editFile(second, "site.toml", (text) => text.replaceAll("dailies = 250", "dailies = 260"));
writeFile(second, "content/Größe & co.md", "# Ünïcode\n");
gridpress(["--root", second, "bank", "generate"]);
const secondDist = build(second);

/** Asks the browser to look for a new version, as it does on any visit, and says how that ended. */
const update = (you) =>
  you.page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    const found = new Promise(
      (resolve) => (registration.onupdatefound = () => resolve(registration.installing)),
    );
    const worker = registration.installing ?? (await registration.update().then(() => found));
    while (!["activated", "redundant"].includes(worker.state))
      await new Promise((resolve) => (worker.onstatechange = resolve));
    return worker.state;
  });

async function playerOfFirstVersion(t, options) {
  const server = await host({ "/site/": dist }, options);
  t.after(server.stop);
  const you = await visitor(t, server.url);
  await you.install();
  await you.open("sudoku/");
  await you.press("h", "h", "h");
  await you.says(/r\dc\d is \d/);
  return { server, you };
}

test("version 2 arrives whole on a later visit, while a game on version 1 goes on", async (t) => {
  const { server, you } = await playerOfFirstVersion(t);
  await you.page.evaluate(() => (window.wasNotReloaded = true));
  server.mounts["/site/"] = secondDist;
  assert.equal(await update(you), "activated");
  await server.stop();

  await you.press("h", "h", "h");
  await you.button("Walkthrough").click();
  await you.button("Back to my game").click();
  await you.page.getByRole("button", { name: /Pick a puzzle/ }).click();
  await you.page.getByRole("link", { name: "No. 250" }).waitFor();
  assert.equal(await you.page.getByRole("link", { name: "No. 251" }).count(), 0);
  assert.equal(await you.page.evaluate(() => window.wasNotReloaded), true);
  const board = await you.labels();

  await you.reload();
  assert.deepEqual(await you.labels(), board);
  const added = gridpress([
    "--root",
    second,
    "bank",
    "export",
    "--game",
    "sudoku",
    "--level",
    "gentle",
  ]).split("\n")[259];
  assert.equal(await (await you.open("sudoku/#level=gentle&number=260")).digits(), added);
  const later = new Date(Date.now() + 9 * 86_400_000);
  await you.page.clock.setFixedTime(later);
  assert.equal(
    await (await you.open("sudoku/#level=tough")).digits(),
    daily("sudoku", "tough", later.toISOString().slice(0, 10), second).puzzle,
  );
  for (const [path, title] of [
    ["stored/", "Second edition"],
    ["Größe & co/", "Ünïcode"],
  ]) {
    await you.visit(path);
    assert.equal(await heading(you), title);
  }
  assert.equal((await cacheNames(you)).length, 1);
});

for (const [name, quirky, missing] of [
  ["an asset, with a 404", false, /daily-3\.json$/],
  ["an asset, with HTML and status 200", true, /reader\.wasm$/],
  ["a page, with HTML and status 200", true, /faq\/$/],
  ["an icon, with HTML and status 200", true, /icon-512/],
]) {
  test(`a deployment that is missing ${name} leaves version 1 working offline, until it is mended`, async (t) => {
    const { server, you } = await playerOfFirstVersion(t, { quirky });
    Object.assign(server, { mounts: { "/site/": secondDist }, missing: (path) => missing.test(path) });
    assert.equal(await update(you), "redundant");
    await server.stop();
    await you.visit("stored/");
    assert.equal(await heading(you), "What is stored");
    await (await you.open("calcudoku/")).finishByHints();

    const mended = await host({ "/site/": secondDist }, { quirky, port: +new URL(server.origin).port });
    t.after(mended.stop);
    assert.equal(await update(you), "activated");
    await you.visit("stored/");
    assert.equal(await heading(you), "Second edition");
  });
}

test("sites on one origin leave each other's offline copies alone", async (t) => {
  const server = await host({ "/a/b/": dist, "/a/": dist });
  t.after(server.stop);
  const you = await visitor(t, `${server.origin}/a/b/`);
  await you.install();
  you.url = `${server.origin}/a/`;
  await you.install();
  server.mounts["/a/"] = secondDist;
  assert.equal(await update(you), "activated");
  await server.stop();
  for (const [path, title] of [
    ["stored/", "Second edition"],
    ["b/stored/", "What is stored"],
  ]) {
    await you.visit(path);
    assert.equal(await heading(you), title);
  }
});

test("minified pages have the same visible text as unminified ones", async (t) => {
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
  // The minifier leaves the inside of a style element alone, so this yields each page as Tera wrote it.
  writeFile(
    root,
    "templates/base.html",
    `<style>${readFileSync(join(REPOSITORY, "templates/base.html"))}</style>`,
  );
  const plain = build(root);
  const pages = readdirSync(plain, { recursive: true }).filter((path) => path.endsWith(".html"));
  for (const path of pages)
    editFile(plain, path, (html) => html.slice("<style>".length, html.lastIndexOf("</style>")));

  const server = await host({ "/minified/": minified, "/plain/": plain });
  t.after(server.stop);
  const you = await player(t, { url: server.origin, javaScriptEnabled: false });
  const textOf = async (path) => (await you.visit(path), you.page.locator("body").innerText());
  for (const path of pages) {
    assert.ok(readFileSync(join(plain, path)).length > readFileSync(join(minified, path)).length);
    assert.equal(await textOf(`/minified/${path}`), await textOf(`/plain/${path}`), path);
  }
});
