import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { test as base, expect } from "./support/fixtures.js";
import { BINARY } from "./support/product.js";
import { daily } from "./support/puzzles.js";
import { copyOfSite, writeFile } from "./support/sites.js";

const test = base.extend({
  async preview({}, use) {
    const root = copyOfSite();
    const server = spawn(BINARY, ["--root", root, "serve", "--port", "0"]);
    const exited = once(server, "exit");
    const stop = () => (server.kill(), exited);
    const [url] = /http:\S+/.exec(await once(createInterface(server.stderr), "line"));
    await use({ root, url, stop });
    await stop();
  },
});

test("under serve, the page reloads on an edit, shows a broken one, recovers, and plays offline", async ({
  preview: { root, url, stop },
  player,
}) => {
  const you = await player({ url, serviceWorkers: "allow" });
  await you.install();
  await you.visit("stored/");
  for (const [text, shown] of [
    ["# First edit", "First edit"],
    ["+++\ntitel = '<b>'\n+++", /stored\.md:2: unknown key `titel`/],
    ["# Mended", "Mended"],
  ]) {
    writeFile(root, "content/stored.md", text);
    await expect(you.page.getByText(shown)).toBeVisible();
  }
  await stop();
  const easy = daily("calcudoku", "easy");
  await (await you.resume(easy)).finishByHints();
  await you.hasDigits(easy.solution);
});
