import axe from "axe-core";
import { expect, hasHeading, test as base } from "./support/offline.js";
import { NOON, daily } from "./support/puzzles.js";
import { oneLevelDist } from "./support/sites.js";

const easy = daily("calcudoku", "easy");
const HOUR = 3_600_000;

const test = base.extend({
  server: async ({ serve }, use) => use(await serve({ "/games/daily/": oneLevelDist() })),
});

const redirect = (status, location) => ({ status, headers: { location } });
const page = (status, text) => ({
  status,
  headers: { "content-type": "text/html" },
  body: `<h1>${text}</h1>`,
});

const question = (you) => you.page.getByRole("dialog");
const answer = (you, name) => question(you).getByRole("button", { name, exact: true });
const skip = (you, hours) => you.page.clock.setSystemTime(Date.parse(NOON) + hours * HOUR);

async function exportFrom(you) {
  const download = you.page.waitForEvent("download");
  await answer(you, "Export my record").click();
  return (await download).path();
}

/** Does what the page does when it cannot update, and waits for the end, which nothing else marks. */
async function isNotAsked(you) {
  await you.page.evaluate(async () => {
    const { src } = document.querySelector("script[src$='js/site.js']");
    await import(new URL("../data/words/en.js", src));
    await (await import(new URL("copy/page.js", src))).offerToLeave();
  });
  await expect(you.page.locator("dialog")).toHaveCount(0);
}

/** Each starts the new host, and returns its address and how the old one redirects. */
const MOVES = {
  async "another origin, with a 301"(serve) {
    const { url } = await serve({ "/": oneLevelDist() });
    return [url, (rest) => redirect(301, url + rest)];
  },
  async "another path, with a 308 @slow"(_, old) {
    old.mounts["/new/"] = oneLevelDist();
    return [`${old.origin}/new/`, (rest) => redirect(308, `/new/${rest}`)];
  },
  async "another path, with every address sent to the home page @slow"(_, old) {
    old.mounts["/new/"] = oneLevelDist();
    return [`${old.origin}/new/`, () => redirect(301, "/new/")];
  },
};

for (const [name, move] of Object.entries(MOVES)) {
  test(`a player takes their game along when the site moves to ${name}`, async ({ serve, visitor }) => {
    const old = await serve({ "/old/": oneLevelDist() });
    const you = await visitor(old.url);
    await you.install();
    const digits = await (await you.resume(easy, { leaving: 5 })).digits();
    const [address, forward] = await move(serve, old);
    old.override = (path) => path.startsWith("/old/") && forward(path.slice("/old/".length));

    await you.reload();
    await expect(question(you)).toHaveAccessibleName("This site seems to have moved");
    await expect(answer(you, "Go to the new address")).toBeDisabled();
    const file = await exportFrom(you);
    await answer(you, "Go to the new address").click();
    await expect(question(you)).toHaveAccessibleName("Bring your record along");
    await expect(you.page).toHaveURL(address);
    const chooser = you.page.waitForEvent("filechooser");
    await answer(you, "Import a record").click();
    await (await chooser).setFiles(file);
    await expect(question(you)).toContainText("Merged the record");
    await answer(you, "Close").click();
    await expect(you.part("calcudoku-level-easy")).toHaveText("Resume");

    await you.visit("");
    await expect(you.page).toHaveURL(address);
    you.url = address;
    await (await you.open(easy.path)).hasDigits(digits);
  });
}

test("a closed site says so, and then lets the host's own page through", async ({ server, visitor }) => {
  const you = await visitor();
  await you.install();
  await you.seed(easy);
  server.override = () => page(410, "Farewell");
  await you.visit("");
  await expect(question(you)).toHaveAccessibleName("This site has closed");
  await you.page.evaluate(axe.source);
  expect(await you.page.evaluate(async () => (await window.axe.run("dialog")).violations)).toEqual([]);
  await exportFrom(you);
  await answer(you, "Leave this copy").click();
  await expect(you.page.getByRole("heading", { level: 1 })).toHaveText("Farewell");
  await hasHeading(you, "calcudoku/", "Farewell");

  // The record can still be reached with the network off.
  await server.stop();
  await (await you.open(easy.path)).finishByHints();
});

test("a game in progress is asked, can go on, and is asked again later @slow", async ({
  server,
  visitor,
}) => {
  const you = await visitor();
  await you.install();
  const digits = await (await you.resume(easy)).digits();
  server.override = () => page(410, "Farewell");
  await you.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(question(you)).toBeVisible();
  await you.press("Enter", "h", "h", "h");
  await answer(you, "Not now").click();
  await you.hasDigits(digits);
  await you.fill(easy.solution);
  await you.says("Solved");

  await you.reload();
  await isNotAsked(you);
  await skip(you, 2);
  await you.reload();
  await expect(question(you)).toBeVisible();
});

test("a player who is offline, behind a portal, or meets a passing error is left in peace", async ({
  server,
  visitor,
}) => {
  const you = await visitor();
  await you.install();
  for (const trouble of [
    () => page(200, "Accept our terms"),
    () => page(511, "Sign in to the network"),
    (path) => (path === "/portal" ? page(200, "Accept our terms") : redirect(302, "/portal")),
    (path) => (path === "/later" ? page(503, "Back soon") : redirect(307, "/later")),
    ...[403, 404, 429, 500, 503].map((status) => () => page(status, "Oops")),
  ]) {
    server.override = trouble;
    await hasHeading(you, "stored/", "What is stored");
    await isNotAsked(you);
  }
  await server.stop();
  await hasHeading(you, "stored/", "What is stored");
  await isNotAsked(you);
});

test("following a redirect that turns out to be temporary loses nothing @slow", async ({
  serve,
  server,
  visitor,
}) => {
  const gate = await serve();
  gate.override = () => page(200, "Sign in");
  const you = await visitor();
  await you.install();
  server.override = () => redirect(302, gate.url);
  await you.visit("");
  await answer(you, "Go to the new address").click();
  await expect(you.page.getByRole("heading", { level: 1 })).toHaveText("Sign in");

  server.override = () => undefined;
  await hasHeading(you, "stored/", "What is stored");
  await expect.poll(() => you.page.evaluate(() => caches.keys())).toHaveLength(1);
  server.override = () => page(503, "Oops");
  await hasHeading(you, "stored/", "What is stored");
});

test("a site that has been missing for a week without a break is taken to be gone @slow", async ({
  server,
  visitor,
}) => {
  const you = await visitor();
  await you.install();
  const visitOn = async (day, isThere) => {
    server.override = () => !isThere && page(404, "No such site");
    await skip(you, day * 24);
    await you.visit("");
  };
  await visitOn(0, false);
  await isNotAsked(you);
  await visitOn(1, true);
  await expect.poll(() => you.page.evaluate(() => caches.keys())).toHaveLength(1);
  for (const day of [8, 14]) {
    await visitOn(day, false);
    await isNotAsked(you);
  }
  await visitOn(16, false);
  await expect(question(you)).toHaveAccessibleName("This site seems to be gone");
});
