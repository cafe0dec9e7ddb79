import { expect, test } from "./support/fixtures.js";
import { chromiumOptions } from "./support/product.js";

// The headless shell installs nothing, so only the whole browser can judge.
test.use({ launchOptions: chromiumOptions() });

test("the site can be installed @slow", async ({ player }) => {
  const you = await player({ serviceWorkers: "allow" });
  await you.install();
  const tools = await you.page.context().newCDPSession(you.page);
  expect((await tools.send("Page.getAppManifest")).errors).toEqual([]);
  const { installabilityErrors } = await tools.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
});
