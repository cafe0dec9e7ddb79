// A page in a profile of its own, on a slow phone.

import { PHONE } from "../../tests/browser/support/product.js";

const SLOWDOWN = 4;

/** @param {import("@playwright/test").Browser} browser */
export async function slowPage(browser, options = {}) {
  const page = await browser.newPage({ ...PHONE, serviceWorkers: "block", ...options });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  return { page, devtools };
}
