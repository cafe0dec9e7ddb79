// Makes docs/screenshot.png for the README: each game with a hint showing.

import { join } from "node:path";
import { host } from "../tests/browser/support/host.js";
import { LAPTOP, PHONE, REPOSITORY, build, launchChromium } from "../tests/browser/support/product.js";

const [server, browser] = [await host({ "/": build() }), await launchChromium()];

/**
 * Plays by hints until one is named as `wanted`, and returns a picture of its explanation.
 * @type {(path: string, wanted: RegExp, options: object) => Promise<string>}
 */
async function picture(path, wanted, options) {
  const page = await browser.newPage({
    ...options,
    deviceScaleFactor: 2,
    timezoneId: "UTC",
    serviceWorkers: "block",
  });
  await page.clock.install({ time: new Date("2027-01-01T09:00:00Z") });
  await page.goto(server.url + path);
  await page.getByRole("gridcell").first().waitFor();
  await page.clock.runFor(247_000);
  for (const name of ["Menu", "Fill in candidates"])
    await page.getByRole("button", { name }).dispatchEvent("click");
  await page.locator(".notes").first().waitFor();
  for (let text = ""; !wanted.test(text); text = await page.getByRole("status").innerText()) {
    if (text.includes("Solved")) throw new Error(`${path} has no hint like ${wanted}`);
    await page.keyboard.press("h");
  }
  await page.keyboard.press("h");
  return `data:image/png;base64,${(await page.screenshot()).toString("base64")}`;
}

const pictures = [
  await picture("sudoku/#level=fiendish", /Look for this: (X|Swordfish)/, {
    viewport: { ...LAPTOP.viewport, width: 1000, height: 705 },
  }),
  await picture("calcudoku/#level=normal", /Cage placement/, { ...PHONE, colorScheme: "dark" }),
];
const sheet = await browser.newPage({ viewport: { width: 1328, height: 672 } });
const images = pictures.map((source) => `<img src="${source}" height="640" style="border-radius: 8px">`);
await sheet.setContent(
  `<body style="display: flex; justify-content: space-between; margin: 16px; background: #8a8578">${images.join("")}`,
);
await sheet.screenshot({ path: join(REPOSITORY, "docs/screenshot.png") });
await Promise.all([browser.close(), server.stop()]);
