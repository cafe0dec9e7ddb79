// What a Chromium test can ask for. Each is tidied away after the test.

import { createServer } from "node:net";
import { test as base, expect } from "@playwright/test";
import { host } from "./host.js";
import { Player } from "./player.js";
import { dist } from "./product.js";
import { NOON } from "./puzzles.js";

export { expect };

function noteErrors(context, errors) {
  context.on("weberror", (failure) => errors.push(failure.error().message));
  context.on("console", (line) => /Content Security Policy/.test(line.text()) && errors.push(line.text()));
}

/** A browser profile that has visited once, and whose host has then gone away. */
async function goneOffline(browser) {
  const [server, errors] = [await host({ "/games/daily/": dist() }), []];
  const context = await browser.newContext({ serviceWorkers: "allow" });
  noteErrors(context, errors);
  await context.clock.install({ time: new Date(NOON) });
  const visitor = new Player(await context.newPage(), server.url);
  await visitor.install();
  await visitor.page.close();
  await server.stop();
  // This keeps the port from any later host, and answers nothing.
  const silence = createServer((socket) => socket.destroy()).listen(new URL(server.url).port, "127.0.0.1");
  silence.unref();
  return { context, url: server.url, errors };
}

export const test = base.extend({
  /** Starts a host, as `host` does; by default of the repository's site, under a sub-path. */
  async serve({}, use) {
    const servers = [];
    await use(async (mounts = { "/games/daily/": dist() }, options = {}) => {
      servers.push(await host(mounts, options));
      return servers.at(-1);
    });
    await Promise.all(servers.map((server) => server.stop()));
  },

  /** The host that players use unless they are given a `url`. */
  server: async ({ serve }, use) => use(await serve()),

  /**
   * Makes a player with a browser profile of their own, who must meet no page error.
   * `time` starts their clock, which then runs; `null` leaves the real one. `script` runs before
   * each page's own. Other options are those of a Playwright context.
   */
  async player({ browser, server }, use) {
    const [contexts, errors] = [[], []];
    await use(async ({ url = server.url, time = NOON, script, ...options } = {}) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      noteErrors(context, errors);
      if (time) await context.clock.install({ time: new Date(time) });
      if (script) await context.addInitScript(script);
      return new Player(await context.newPage(), url);
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(errors).toEqual([]);
  },

  /** A player on a laptop, at noon. */
  you: async ({ player }, use) => use(await player()),

  /** Storing the site takes seconds, so a worker's tests share one offline copy. */
  offlineProfile: [
    async ({ browser }, use) => {
      let profile;
      await use(() => (profile ??= goneOffline(browser)));
      await (await profile)?.context.close();
    },
    { scope: "worker" },
  ],

  /** Makes a player with no record, at the home page of a site whose host has gone away. */
  async offlinePlayer({ offlineProfile }, use) {
    const { context, url, errors } = await offlineProfile();
    await use(async ({ script, permissions = [] } = {}) => {
      await context.clock.setSystemTime(new Date(NOON));
      await context.grantPermissions(permissions);
      const you = new Player(await context.newPage(), url);
      if (script) await you.page.addInitScript(script);
      await you.visit("icon.svg");
      await you.page.evaluate(() => localStorage.clear());
      await you.page.goto(url);
      return you;
    });
    // A game page stores its clock as it goes, which must not be after the next test has begun.
    for (const page of context.pages()) await page.goto("about:blank").then(() => page.close());
    await context.unrouteAll();
    await context.clearPermissions();
    expect(errors.splice(0)).toEqual([]);
  },
});
