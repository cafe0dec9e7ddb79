// The client's own modules in a page, for a test that calls what the bundle does not export.

import { join } from "node:path";
import { buildSync } from "esbuild";
import { REPOSITORY } from "./product.js";

/** Gives a handle to all the exports of these modules, in a page of an English site. */
export async function modulesIn(page, ...names) {
  const script = await page.locator("script[src$='js/site.js']").evaluate(({ src }) => src);
  await page.evaluate((words) => import(words), new URL("../data/words/en.js", script).href);
  const contents = ["site/data", "board/puzzle", "board/every-game", ...names]
    .map((name) => `export * from "./${name}.js";`)
    .join("");
  const { outputFiles } = buildSync({
    stdin: { contents, resolveDir: join(REPOSITORY, "client") },
    define: { "import.meta.url": JSON.stringify(new URL("game/page.js", script)) },
    bundle: true,
    globalName: "modules",
    write: false,
  });
  return page.evaluateHandle(
    `(() => { ${outputFiles[0].text}; modules.addEveryGamesBoards(); return modules; })()`,
  );
}
