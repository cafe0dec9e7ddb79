import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { setUp } from "./support/player.js";
import { BINARY } from "./support/product.js";
import { copyOfSite, writeFile } from "./support/sites.js";

const { player } = await setUp();

test("under serve, the page reloads on an edit, shows a broken one, recovers, and plays offline", async (t) => {
  const root = copyOfSite();
  const server = spawn(BINARY, ["--root", root, "serve", "--port", "0"]);
  t.after(() => server.kill());
  const [url] = /http:\S+/.exec(await once(createInterface(server.stderr), "line"));
  const you = await player(t, { url, serviceWorkers: "allow" });
  await you.install();
  await you.visit("stored/");
  for (const [text, shown] of [
    ["# First edit", "First edit"],
    ["+++\ntitel = '<b>'\n+++", /stored\.md:2: unknown key `titel`/],
    ["# Mended", "Mended"],
  ]) {
    writeFile(root, "content/stored.md", text);
    await you.page.getByText(shown).waitFor();
  }
  server.kill();
  await once(server, "exit");
  await (await you.open("calcudoku/")).finishByHints();
  assert.doesNotMatch(await you.digits(), /\./);
});
