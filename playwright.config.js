import { defineConfig } from "@playwright/test";
import { LAPTOP, chromiumOptions } from "./tests/browser/support/product.js";

export default defineConfig({
  globalSetup: "./tests/browser/support/build-once.js",
  outputDir: "target/test-results",
  // The built site's modules are imported as they are.
  build: { external: ["**/assets/**"] },
  workers: 2,
  fullyParallel: true,
  retries: 0,
  forbidOnly: !!process.env.CI,
  reporter: "list",
  timeout: 120_000,
  expect: { timeout: 15_000 },
  projects: [
    {
      name: "chromium",
      testDir: "tests/browser",
      testIgnore: "firefox.test.js",
      use: {
        ...LAPTOP,
        // The same engine with no browser around it, which halves the time.
        launchOptions: chromiumOptions("chromium-headless-shell"),
        serviceWorkers: "block",
        timezoneId: "UTC",
        actionTimeout: 15_000,
      },
    },
    { name: "firefox", testDir: "tests/browser", testMatch: "firefox.test.js" },
    { name: "webkit", testDir: "tests/webkit" },
    { name: "node", testDir: "tests/client" },
  ],
});
