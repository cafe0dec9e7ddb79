// What a Chromium test can ask for. Each is tidied away after the test.

import { test as base, expect } from "@playwright/test";
import { host } from "./host.js";
import { Player } from "./player.js";
import { dist } from "./product.js";
import { NOON } from "./puzzles.js";

export { expect };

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
      context.on("weberror", (failure) => errors.push(failure.error().message));
      context.on(
        "console",
        (line) => /Content Security Policy/.test(line.text()) && errors.push(line.text()),
      );
      if (time) await context.clock.install({ time: new Date(time) });
      if (script) await context.addInitScript(script);
      return new Player(await context.newPage(), url);
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(errors).toEqual([]);
  },

  /** A player on a laptop, at noon. */
  you: async ({ player }, use) => use(await player()),

  /** Makes a player who has visited once, and whose host has then gone away. */
  offlinePlayer: ({ player, serve }, use) =>
    use(async (options) => {
      const server = await serve();
      const you = await player({ url: server.url, serviceWorkers: "allow", ...options });
      await you.install();
      await server.stop();
      return you;
    }),
});
