import assert from "node:assert/strict";
import { test } from "node:test";
import { setUp } from "./support/player.js";
import { LAPTOP, PHONE, build, gridpress } from "./support/product.js";
import { copyOfSite, editFile } from "./support/sites.js";
import { BUDGETS, firstLoad, offlineCopy } from "./support/weight.js";

const { dist, browser } = await setUp();

async function assertWithinBudgets(site) {
  for (const [path, device] of [
    ["sudoku/", PHONE],
    ["sudoku/#level=fiendish", LAPTOP],
    ["calcudoku/#level=expert", PHONE],
  ]) {
    for (const [name, bytes] of Object.entries(await firstLoad(browser, site, path, device))) {
      assert.ok(bytes > 0 && bytes <= BUDGETS[name], `${path}: ${name} is ${bytes} bytes`);
    }
  }
}

test("a game page stays within its byte budgets, up to its first hint", () => assertWithinBudgets(dist));

test("so it does when the bank has grown to ten times the size", async () => {
  const root = copyOfSite();
  editFile(root, "site.toml", (text) => text.replaceAll("= 250", "= 2500"));
  gridpress(["--root", root, "bank", "generate"]);
  await assertWithinBudgets(build(root));
});

test("the whole offline copy stays within its budget", () => {
  assert.ok(offlineCopy(dist) <= BUDGETS.offline, `${offlineCopy(dist)} bytes`);
});
