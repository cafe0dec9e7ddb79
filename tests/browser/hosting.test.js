import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { groupedByStyles, showBody } from "./support/bodies.js";
import { STRICT_POLICY } from "./support/host.js";
import { buildSite, settingsIn, siteWithFewPuzzles } from "./support/languages.js";
import { nginx } from "./support/nginx.js";
import {
  copyWithFewLevels,
  expect,
  fewLevelsDist,
  hasHeading,
  test as base,
  update,
} from "./support/offline.js";
import { REPOSITORY, build, gridpress } from "./support/product.js";
import { bank, daily } from "./support/puzzles.js";
import { editFile, fillBank, sharedSite, writeFile } from "./support/sites.js";

const [gentle, easy] = [daily("sudoku", "gentle"), daily("calcudoku", "easy")];
const NOT_STORED = "This page is not available offline";

/** Its sources, with what they build in `dist`. */
function secondVersion() {
  const root = copyWithFewLevels();
  editFile(root, "content/stored.md", (text) => text.replace("What is stored", "Second edition"));
  editFile(root, "site.toml", (text) => text.replaceAll("dailies = 250", "dailies = 260"));
  editFile(root, "content/calcudoku/index.md", (text) => `${text}\nNew in the second edition.\n`);
  writeFile(root, "content/Größe & co.md", "# Ünïcode\n");
  fillBank(root);
  gridpress(["--root", root, "build"]);
  return root;
}

const test = base.extend({
  async second({}, use) {
    const root = sharedSite("second-version", secondVersion);
    await use({ root, dist: join(root, "dist") });
  },
  async nginx({}, use) {
    const server = await nginx(fewLevelsDist());
    await use(server);
    await server.stop();
  },
});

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
  await hasHeading(you, "no/such/page/", NOT_STORED);
  await you.link("Today’s puzzles").click();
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
  const server = await serve({ "/odd/": fewLevelsDist() }, { quirky: true });
  await worksOnlineAndOffline(await visitor(server.url), server);
});

test("an address that a host serves without its last slash is given one", async ({ serve, player }) => {
  const site = buildSite(
    'base_url = "https://example.org/puzzles/"\ncalcudoku.enabled = false\nsudoku.dailies = 2',
  );
  const server = await serve({ "/puzzles/": site }, { slashes: "optional" });
  const you = await player({ url: server.origin });
  await you.open("/puzzles/sudoku?from=mail#level=tough&number=2");
  await expect(you.page).toHaveURL(`${server.url}sudoku/?from=mail#level=tough&number=2`);
  for (const path of ["/puzzles", "/puzzles/your-puzzle", "/puzzles/sudoku/techniques/x-wing"]) {
    await you.visit(path);
    await expect(you.page).toHaveURL(`${server.origin}${path}/`);
    await expect(you.page.locator("html")).toHaveAttribute("data-script", "on");
  }
});

test("a host that takes the slash off does not send the player round for ever", async ({ serve, player }) => {
  const server = await serve({ "/puzzles/": fewLevelsDist(), "/": fewLevelsDist() }, { slashes: "removed" });
  const you = await player({ url: server.origin, time: null });
  // At the root, links cannot climb too high, so there is nothing to mend.
  await you.open("/sudoku");
  expect(server.requests).not.toContain("/sudoku/");

  delete server.mounts["/"];
  await you.visit("/puzzles/sudoku");
  await expect.poll(() => server.requests).toContain("/puzzles/sudoku/");
  await you.page.waitForLoadState("networkidle");
  expect(server.requests.filter((path) => path === "/puzzles/sudoku/")).toHaveLength(1);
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
  const server = await serve({ "/site/": fewLevelsDist() });
  // The bank grows from the real date on, so this player keeps the real clock.
  const you = await beginGame(await player({ url: server.url, serviceWorkers: "allow", time: null }));
  await you.page.evaluate(() => (window.wasNotReloaded = true));
  server.mounts["/site/"] = second.dist;
  expect(await update(you)).toBe("activated");
  await server.stop();

  await you.press("h", "h", "h");
  await you.choose("Walkthrough");
  await you.button("Back to my game").click();
  await (await you.openPicker()).locator("summary").click();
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
  ["an asset, with a 404", false, /daily-10\.json$|\/packs\/daily/],
  ["an asset, with HTML and status 200", true, /words\/en\.js$/],
  ["a game's page and its pack, with HTML and status 200", true, /calcudoku\/$|\/packs\//],
]) {
  test(`a deployment that is missing ${name} leaves version 1 working offline, until it is mended @slow`, async ({
    serve,
    visitor,
    second,
  }) => {
    const server = await serve({ "/site/": fewLevelsDist() }, { quirky });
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
  const root = copyWithFewLevels();
  editFile(root, "content/stored.md", (text) => `${text}\nOne more line.\n`);
  // A changed asset renames the assets folder, and so changes the bytes of every page.
  writeFile(root, "static/assets/note.txt", "New");
  const server = await serve({ "/site/": fewLevelsDist() });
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
  const server = await serve({ "/site/": fewLevelsDist() });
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
  const server = await serve({ "/site/": fewLevelsDist() });
  const you = await visitor(server.url);
  await you.install();
  const body = readFileSync(join(fewLevelsDist(), "stored/index.html"));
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
  const server = await serve({ "/site/": fewLevelsDist() }, { quirky: true });
  const you = await visitor(server.url);
  await you.install();
  Object.assign(server, {
    mounts: { "/site/": second.dist },
    missing: (path) => /stored|icon-512/.test(path),
  });
  expect(await update(you)).toBe("activated");
  await server.stop();
  await hasHeading(you, "Größe & co/", "Ünïcode");
  await hasHeading(you, "stored/", NOT_STORED);
});

test("a new version takes over from one that is busy with a page's requests @slow", async ({
  serve,
  visitor,
  second,
}) => {
  const server = await serve({ "/site/": fewLevelsDist() });
  const you = await visitor(server.url);
  await you.install();
  server.mounts["/site/"] = second.dist;
  const updating = update(you);
  await you.page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    const { active } = registration;
    while (!registration.waiting && registration.active === active) await fetch("icon.svg");
    for (let more = 0; more < 10; more++) await fetch("icon.svg");
  });
  expect(await updating).toBe("activated");
});

test("a worker without what iOS 16.0 lacks still takes over and tidies up @slow", async ({
  serve,
  visitor,
  second,
}) => {
  const server = await serve({ "/site/": fewLevelsDist() });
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
  const server = await serve({ "/a/b/": fewLevelsDist(), "/a/": fewLevelsDist() });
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
  const root = siteWithFewPuzzles(settingsIn("."));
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

  const server = await serve({ "/": plain });
  const { page } = await player({ javaScriptEnabled: false, time: null });
  async function textOf(site, path) {
    await showBody(page, site, path);
    return page.evaluate(() => document.body.innerText);
  }
  expect(pages.length).toBeGreaterThan(100);
  for (const alike of groupedByStyles(plain, pages)) {
    await page.goto(server.url + alike[0]);
    for (const path of alike) {
      expect(readFileSync(join(plain, path), "utf8")).toContain("\n<head>\n");
      expect(readFileSync(join(minified, path), "utf8")).not.toContain("\n<head>\n");
      expect(await textOf(minified, path), path).toBe(await textOf(plain, path));
    }
  }
});
