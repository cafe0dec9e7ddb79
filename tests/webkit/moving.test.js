import { dist } from "../browser/support/product.js";
import { expect, test } from "./support/fixtures.js";

test("WebKit notices that the site has moved to another origin, and follows it", async ({
  you,
  server,
  serve,
}) => {
  const { url } = await serve({ "/": dist() });
  await you.install();
  server.override = (path) => ({
    status: 301,
    headers: { location: url + path.slice("/games/daily/".length) },
  });
  await you.visit("stored/");
  await you.click("Go to the new address");
  await expect.poll(() => you.driver.getCurrentUrl()).toBe(url);
  await you.visit("stored/");
  await expect.poll(() => you.driver.getCurrentUrl()).toBe(`${url}stored/`);
});
