// The modules that the build joins share one scope.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "@playwright/test";
import globals from "globals";
import { REPOSITORY } from "../browser/support/product.js";

const SCRIPTS = join(REPOSITORY, "static/assets/js");
const sourceOf = (path) => readFileSync(join(SCRIPTS, path), "utf8");
const matches = (source, pattern) => [...source.matchAll(pattern)].map(([, found]) => found);
const filesIn = (folder) =>
  readdirSync(join(SCRIPTS, folder))
    .filter((name) => name.endsWith(".js"))
    .map((name) => `${folder}/${name}`);

const JOINS = {
  "a game page's script": filesIn("play"),
  "the service worker": ["../../sw.js", ...filesIn("worker")],
  ...Object.fromEntries(filesIn("games").map((game) => [game, [game, ...filesIn("games/parts")]])),
};

for (const [whole, modules] of Object.entries(JOINS)) {
  test(`no module of ${whole} declares a name that another has, or may mean as the browser's`, () => {
    const names = modules.flatMap((path) =>
      matches(sourceOf(path), /^(?:export )?(?:async )?(?:const|let|function|class) (\w+)/gm),
    );
    assert.ok(names.length >= modules.length);
    assert.deepEqual(
      names.filter((name, index) => names.indexOf(name) !== index || name in globals.browser),
      [],
    );
  });
}
