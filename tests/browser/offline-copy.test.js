import { nginx } from "./support/nginx.js";
import { copyWithFewLevels, expect, hasHeading, test as base, update } from "./support/offline.js";
import { PHONE, build } from "./support/product.js";
import { daily } from "./support/puzzles.js";
import { sharedSite, writeFile } from "./support/sites.js";

const MEGABYTE = 1 << 20;
const DRAWING = "<svg xmlns='http://www.w3.org/2000/svg'>\r\n</svg>\r\n";
const PHOTOS = Array.from({ length: 10 }, (_, index) => `photo-${index}.jpg`);

/** A silent WAV file: 8,000 bytes for each second. */
function sound(seconds) {
  const file = Buffer.alloc(44 + seconds * 8000, 128);
  file.write("RIFF....WAVEfmt ", 0);
  file.write("data", 36);
  const fields = {
    4: file.length - 8,
    16: 16,
    20: 0x1_0001,
    24: 8000,
    28: 8000,
    32: 0x8_0001,
    40: file.length - 44,
  };
  for (const [offset, value] of Object.entries(fields)) file.writeUInt32LE(value, +offset);
  return file;
}

function siteWithExtras() {
  const root = copyWithFewLevels();
  const files = {
    "assets/drawing.svg": DRAWING,
    "assets/picture.png": "as it was built",
    "assets/data/table.json": "[\r\n]",
    "_routes.json": "{}",
    "private.txt": "not served",
    "digits.txt": "0123456789",
    "short.wav": sound(60),
    "long.wav": sound(200),
    ...Object.fromEntries(PHOTOS.map((name) => [name, Buffer.alloc(MEGABYTE)])),
  };
  for (const [path, contents] of Object.entries(files)) writeFile(root, `static/${path}`, contents);
  return build(root);
}

const test = base.extend({ extras: ({}, use) => use(sharedSite("extras", siteWithExtras)) });

function warningsOf(you) {
  const lines = [];
  you.page.on("console", (line) => line.type() === "warning" && lines.push(line.text()));
  return () => lines.join("\n");
}

const storedNames = (you) =>
  you.page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    return (await cache.keys()).map(({ url }) => url.replace(/\/$/, "").split("/").at(-1));
  });

test("files that play does not need may be altered or withheld, and the console names the latter", async ({
  serve,
  visitor,
  extras,
}) => {
  const server = await serve({ "/": extras });
  const answers = {
    "drawing.svg": { body: DRAWING.replaceAll("\r", "") },
    "table.json": { body: "[\n]" },
    "picture.png": { body: "recompressed" },
    "_routes.json": { status: 404 },
    "private.txt": { status: 403 },
    "icon-512.png": { headers: { "content-type": "text/html" }, body: "<p>Not here" },
  };
  server.override = (path) => answers[path.split("/").at(-1)];
  const you = await visitor(server.url);
  const warnings = warningsOf(you);
  await you.install();
  await expect.poll(warnings).toContain(`${server.url}private.txt: the host answered 403`);
  expect(warnings()).toContain("icon-512.png: the host sent a page in its place");
  expect(warnings()).not.toMatch(/drawing|table|picture|_routes/);
  expect(await storedNames(you)).toEqual(
    expect.arrayContaining(["drawing.svg", "table.json", "picture.png"]),
  );
  await server.stop();
  await (await you.resume(daily("calcudoku", "easy"))).finishByHints();
});

test("a page that was missing joins the copy on a later visit", async ({ server, visitor }) => {
  server.missing = (path) => path.endsWith("/stored/");
  const you = await visitor();
  await you.install();
  expect(await storedNames(you)).not.toContain("stored");
  server.missing = () => false;
  await you.visit("");
  await expect.poll(() => storedNames(you)).toContain("stored");
  await server.stop();
  await hasHeading(you, "stored/", "What is stored");
});

test("the console names each file that blocks the copy, and why", async ({ server, visitor }) => {
  server.missing = (path) => /reader\.wasm$|\/packs\//.test(path);
  server.override = (path) => path.endsWith("board.css") && { body: "/* rewritten */" };
  const you = await visitor();
  const warnings = warningsOf(you);
  await you.visit("");
  await expect.poll(warnings).toContain("this version was not stored");
  expect(warnings()).toContain("wasm/reader.wasm: the host answered 404");
  expect(warnings()).toContain("css/board.css: the host changed it");
  expect(await you.page.evaluate(() => caches.keys())).toEqual([]);
});

for (const [fault, answer] of [
  ["is missing", { status: 404 }],
  ["is cut short", { body: '["<h1>Wro' }],
  ["has other texts", { body: JSON.stringify(Array(500).fill("<h1>Wrong</h1>")) }],
]) {
  test(`when a pack ${fault}, its files are fetched one by one @slow`, async ({ server, visitor }) => {
    server.override = (path) => path.includes("/packs/") && answer;
    const you = await visitor();
    await you.install();
    expect(server.requests).toContain("/games/daily/sudoku/method/");
    await server.stop();
    await hasHeading(you, "sudoku/method/", "Method");
    await (await you.resume(daily("calcudoku", "easy"))).finishByHints();
  });
}

test("the copy has no extra file over 1 MB, and the smallest 10 MB of the rest", async ({
  serve,
  visitor,
  extras,
}) => {
  const server = await serve({ "/": extras });
  const you = await visitor(server.url);
  await you.install();
  const names = await storedNames(you);
  expect(names).toContain("short.wav");
  expect(names.filter((name) => PHOTOS.includes(name))).toHaveLength(9);
  expect(server.requests).not.toContain("/long.wav");
});

test("a range of a stored file is answered offline", async ({ serve, visitor, extras }) => {
  const server = await serve({ "/": extras });
  const you = await visitor(server.url);
  await you.install();
  await server.stop();
  for (const [range, ...expected] of [
    ["bytes=0-1", 206, "bytes 0-1/10", "01"],
    ["bytes=7-", 206, "bytes 7-9/10", "789"],
    ["bytes=8-99", 206, "bytes 8-9/10", "89"],
    ["bytes=-3", 206, "bytes 7-9/10", "789"],
    ["bytes=-99", 206, "bytes 0-9/10", "0123456789"],
    ["bytes=10-", 416, "bytes */10", ""],
    ["bytes=0-1,4-5", 200, null, "0123456789"],
  ]) {
    const answer = await you.page.evaluate(async (range) => {
      const response = await fetch("digits.txt", { headers: { range } });
      return [response.status, response.headers.get("content-range"), await response.text()];
    }, range);
    expect(answer, range).toEqual(expected);
  }
});

test("audio can seek, from the copy and from the host @slow", async ({ visitor, extras }) => {
  const server = await nginx(extras);
  try {
    const you = await visitor(`${server.origin}/`);
    await you.install();
    for (const file of ["short.wav", "long.wav"]) {
      const reached = await you.page.evaluate(async (file) => {
        const audio = new Audio(file);
        await new Promise((resolve) => (audio.onloadedmetadata = resolve));
        audio.currentTime = 50;
        await new Promise((resolve) => (audio.onseeked = resolve));
        return audio.currentTime;
      }, file);
      expect(reached, file).toBe(50);
    }
  } finally {
    await server.stop();
  }
});

const READY = "Ready to play offline";
const readyNotice = (you) => you.page.locator("[aria-live=polite]").getByText(READY);
const WHILE_STORING = { timeout: 60_000 };

/** Waits for longer than a page that has news takes to tell it. */
async function assertNothingIsSaid(you, frame = you.page) {
  await frame.evaluate(() => navigator.serviceWorker.ready);
  await you.page.waitForTimeout(2500);
  await expect(frame.getByText(READY)).toHaveCount(0, { timeout: 1 });
}

test("the site says once that it is ready offline, clear of the game, and not for a later deployment", async ({
  player,
  server,
  extras,
}) => {
  const you = await player({ ...PHONE, serviceWorkers: "allow" });
  await you.open("sudoku/");
  const controls = you.page.locator("a, button, summary, [role=gridcell]");
  const boxes = () => controls.evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
  const before = await boxes();
  await expect(readyNotice(you)).toBeInViewport({ ratio: 1, ...WHILE_STORING });
  const { x, y, width, height } = await readyNotice(you).boundingBox();
  expect(await boxes()).toEqual(before);
  const isCovered = (box) => box.left < x + width && box.right > x && box.top < y + height && box.bottom > y;
  expect(before.filter(isCovered)).toEqual([]);
  await expect(you.page.getByRole("status").getByText(READY)).toHaveCount(0);
  await you.page.clock.fastForward(7000);
  await expect(readyNotice(you)).toHaveCount(0);

  server.mounts["/games/daily/"] = extras;
  expect(await update(you)).toBe("activated");
  // The first visit drops the old version.
  await you.visit("");
  await expect.poll(() => you.page.evaluate(async () => (await caches.keys()).length)).toBe(1);
  await you.visit("");
  await assertNothingIsSaid(you);
});

test("it waits until the copy is whole, is not said in a frame, and needs no local storage", async ({
  player,
  server,
}) => {
  const script = () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new Error("Storage is blocked.");
      },
    });
  const you = await player({ serviceWorkers: "allow", script });
  server.missing = (path) => /\/faq\/$|pack/.test(path);
  await you.install();
  await assertNothingIsSaid(you);

  const body = '<iframe src="/games/daily/sudoku/" width="800" height="700"></iframe>';
  const article = { headers: { "content-type": "text/html" }, body };
  server.override = (path) => (path === "/article" ? article : undefined);
  server.missing = () => false;
  await you.page.goto(`${server.origin}/article`);
  await expect.poll(() => storedNames(you)).toContain("faq");
  await assertNothingIsSaid(you, you.page.frames()[1]);

  await you.visit("stored/");
  await expect(readyNotice(you)).toBeVisible();
});
