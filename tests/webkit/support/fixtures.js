// WebKitGTK, driven through its own WebDriver server on a display that nobody sees.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { Builder } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { test as base, expect } from "../../browser/support/fixtures.js";
import { onPath, scratchFolder } from "../../browser/support/product.js";
import { Player } from "./player.js";

export { expect };

/** WebDriver cannot set the clock, so the browser lives where midnight is hours away. */
const zoneNearNoon = () =>
  `Etc/GMT${(new Date().getUTCHours() - 12).toLocaleString("en", { signDisplay: "always" })}`;

async function startDriver({}, use) {
  const port = await findFreePort("127.0.0.1");
  const command = [
    "--auto-servernum",
    "--server-args=-screen 0 1280x1024x24",
    onPath("WebKitWebDriver"),
    `--port=${port}`,
  ];
  const env = {
    ...process.env,
    TMPDIR: scratchFolder(),
    TZ: zoneNearNoon(),
    WEBKIT_DISABLE_COMPOSITING_MODE: "1",
  };
  // In a group of its own, so that the display and the browser stop with it.
  const driver = spawn(onPath("xvfb-run"), command, { env, detached: true, stdio: "ignore" });
  const exited = once(driver, "exit");
  try {
    await waitForServer(`http://127.0.0.1:${port}`, 60_000);
    await use(`http://127.0.0.1:${port}`);
  } finally {
    process.kill(-driver.pid);
    await exited;
  }
}

export const test = base.extend({
  driverUrl: [startDriver, { scope: "worker" }],

  /** A player with a new browser, whose storage is empty. */
  async you({ driverUrl, server }, use) {
    const driver = await new Builder()
      .disableEnvironmentOverrides()
      .usingServer(driverUrl)
      .withCapabilities({
        browserName: "MiniBrowser",
        // With no `binary`, the driver starts the MiniBrowser that it was built with.
        "webkitgtk:browserOptions": { args: ["--automation"] },
      })
      .build();
    await use(new Player(driver, server.url));
    await driver.quit();
  },
});
