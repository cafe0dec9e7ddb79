// A large photograph in a page: which copy a browser takes, and what is shown offline.

import { expect, test } from "./support/offline.js";
import { oneLevelSite } from "./support/sites.js";

/** A JPEG of 1600×200, with grain. It runs in the browser. */
function grainyPhotograph() {
  const canvas = Object.assign(document.createElement("canvas"), { width: 1600, height: 200 });
  const pixels = new ImageData(canvas.width, canvas.height);
  pixels.data.set(pixels.data.map((_, index) => (index % 4 === 3 ? 255 : 100 + ((index * index) % 61))));
  canvas.getContext("2d").putImageData(pixels, 0, 0);
  return canvas.toDataURL("image/jpeg", 1).split(",")[1];
}

test("a photograph is downloaded at one size for offline play, and shown at any", async ({
  page,
  serve,
  visitor,
}) => {
  const files = {
    "content/trip/Café 1.jpg": Buffer.from(await page.evaluate(grainyPhotograph), "base64"),
    "content/trip/index.md":
      '![Copy](<Café 1.jpg>)\n\n<picture><img alt="Original" src="Café 1.jpg" loading="eager"></picture>',
  };
  const server = await serve({ "/games/": oneLevelSite({ files }) });
  const you = await visitor(server.url);
  await you.install();
  expect(server.requests.filter((path) => path.endsWith(".jpg"))).toEqual([expect.stringContaining(".640.")]);

  await server.stop();
  await you.visit("trip/");
  const loadedShape = (name) =>
    you.page.getByAltText(name).evaluate((image) => Math.round(image.naturalWidth / image.naturalHeight));
  await expect.poll(() => loadedShape("Copy")).toBe(8);
  await expect.poll(() => loadedShape("Original")).toBe(8);
  const { width, height } = await you.page.getByAltText("Copy").boundingBox();
  expect(width / height).toBeCloseTo(8, 0);
});
