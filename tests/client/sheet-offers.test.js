// The sheet maker offers only what the browser's generator can make.

import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { dist } from "../browser/support/product.js";
import { callLoaded } from "../../client/solver/wasm.js";

/** The rarest, a 6×6 Sudoku of grade 2, comes from one seed in 900. */
const MOST_SEEDS = 5000;

for (const [game, sizes] of Object.entries({
  sudoku: [4, 6, 9],
  calcudoku: [3, 4, 5, 6, 7, 8, 9],
  killer: [4, 6, 9],
  variant: [9],
})) {
  test(`every size and level of ${game} on offer gives a puzzle`, async () => {
    const assets = join(dist(), "assets", readdirSync(join(dist(), "assets"))[0]);
    const offers = JSON.parse(readFileSync(join(assets, `data/${game}/sheets.json`)));
    const module = game === "variant" ? "variant-full" : "upper";
    const { instance } = await WebAssembly.instantiate(readFileSync(join(assets, `wasm/${module}.wasm`)), {
      worker: { progress() {} },
    });
    expect([...new Set(offers.map(({ size }) => size))]).toEqual(sizes);
    for (const { size, recipe } of offers) {
      let fresh;
      for (let seed = 1; seed <= MOST_SEEDS && !fresh?.puzzle; seed++)
        fresh = callLoaded(instance.exports, "fresh", game, `${seed}`, recipe);
      expect(fresh?.solution, recipe).toHaveLength(size ** 2);
    }
  });
}
