// The build joins the built-in scripts, and has to leave room for an owner's own.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "./support/fixtures.js";
import { REPOSITORY } from "./support/product.js";
import { oneLevelSite } from "./support/sites.js";

for (const script of ["play/pad.js", "games/parts/walls.js", "extras/record.js"]) {
  test(`a game plays to its end with the owner's own ${script} @slow`, async ({ serve, player }) => {
    const path = `static/assets/js/${script}`;
    const mark = "document.documentElement.dataset.mine = 'ran';\n";
    const files = { [path]: readFileSync(join(REPOSITORY, path), "utf8") + mark };
    const you = await player({ url: (await serve({ "/": oneLevelSite({ files }) })).url });
    await you.open("calcudoku/");
    await you.finishByHints();
    await expect(you.page.locator("html")).toHaveAttribute("data-mine", "ran");
  });
}
