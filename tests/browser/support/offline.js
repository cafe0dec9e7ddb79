// For tests of the offline copy.

import { test as base, expect } from "./fixtures.js";
import { build } from "./product.js";
import { copyWithTwoGames, editFile, sharedSite } from "./sites.js";

export { expect };

/** Storing a site's files is most of these tests' time. This has only Gentle, Tough and Calcudoku's Easy. */
export function copyWithFewLevels() {
  const root = copyWithTwoGames();
  // A game that is off still needs a level.
  editFile(root, "site.toml", (text) => text.replace(/^ +\{ id = "(?!gentle|tough|easy|jigsaw).*\n/gm, ""));
  return root;
}

export const fewLevelsDist = () => sharedSite("few-levels", () => build(copyWithFewLevels()));

export const test = base.extend({
  server: async ({ serve }, use) => use(await serve({ "/games/daily/": fewLevelsDist() })),

  /** Makes a player whose browser runs the service worker. */
  visitor: ({ player }, use) => use((url) => player({ url, serviceWorkers: "allow" })),
});

export async function hasHeading(you, path, title) {
  await you.visit(path);
  await expect(you.page.getByRole("heading", { level: 1 }), path).toHaveText(title);
}

/** Asks the browser to look for a new version, as it does on any visit, and says how that ended. */
export const update = (you) =>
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
