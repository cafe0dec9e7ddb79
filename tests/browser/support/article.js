// An article on another origin, with puzzles in frames.

import { Player } from "./player.js";

/** As a browser that blocks third-party cookies does it. */
export const denyFramesStorage = () => {
  const refuse = () => {
    throw new DOMException("Access is denied for this document.", "SecurityError");
  };
  if (window !== top) Object.defineProperty(window, "localStorage", { get: refuse });
};

/** As most browsers do, though Playwright's does not: a frame cannot see what the site itself has stored. */
export const keepFramesStorageApart = () => {
  if (window !== top) Object.defineProperty(window, "localStorage", { value: sessionStorage });
};

/** Opens an article that has `body` in it. Returns its reader, and a player for each frame. */
export async function read({ serve, player }, site, body, options) {
  const paper = await serve({ "/": "/nowhere" });
  const html = `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width">
    <title>An article</title><body style="max-width: 44rem; margin: auto"><h1>The news</h1>
    <script src="${site.url}embed.js" async></script>${body}<p>More news</p>`;
  const headers = { "content-type": "text/html", "content-security-policy": "" };
  paper.override = () => ({ headers, body: html });
  const reader = await player({ url: site.url, ...options });
  await reader.page.goto(paper.url.replace("127.0.0.1", "localhost"));
  return reader;
}

export async function inFrame(reader, index = 0) {
  const element = reader.page.locator("iframe").nth(index);
  await element.scrollIntoViewIfNeeded();
  await element.contentFrame().getByRole("gridcell").first().waitFor();
  const frame = await (await element.elementHandle()).contentFrame();
  return new Player(Object.assign(frame, { keyboard: reader.page.keyboard }), reader.url);
}

export async function inNewTab(reader, link) {
  const [tab] = await Promise.all([reader.page.context().waitForEvent("page"), link.click()]);
  return new Player(tab, reader.url);
}
