// Fresh puzzles: the generators as wasm, and such a puzzle's place in the record.

import { expect } from "@playwright/test";
import { builtInLevels } from "../browser/support/levels.js";
import { gridpress, jsonLines } from "../browser/support/product.js";
import { DATE, bank, daily, own, saveOf } from "../browser/support/puzzles.js";
import { client } from "./support/client.js";
import { test } from "./support/devices.js";

/** The second does not fit in a double. */
const SEEDS = [1n, 2n ** 63n + 12_345n];
const NOT_FLAGS = ["game", "id", "name", "about"];

const flagsOf = (level) =>
  Object.entries(level)
    .filter(([key]) => !NOT_FLAGS.includes(key))
    .map(([key, value]) => `--${key.replaceAll("_", "-")}=${value}`);

for (const level of builtInLevels()) {
  const { game, id } = level;
  test(`a seed gives the same ${game}/${id} as on the command line`, async () => {
    const modules = await client(game)("fresh/seeds", "fresh/make", "solver/wasm", "solver/modules");
    const { recipe } = await modules.loadRecipe(id);
    const wasm = await modules.loadWasm(modules.moduleFor("upper", game));
    for (const seed of SEEDS) {
      const { puzzle, solution, grade, rungs } = modules.firstPuzzle(wasm, { game, recipe }, seed);
      const made = gridpress(["generate", game, ...flagsOf(level), `--seed=${seed}`, "--count=1"]);
      const [graded] = jsonLines(["grade", "--full", "-"], made);
      expect(graded).toMatchObject({ puzzle, solution, grade });
      expect(graded.rungs).toEqual(rungs);
    }
  });
}

const fresh = (text, level = "tough") => ({ level, text });
const timed = (seconds) => ({ seconds, hints: 0, checks: 0, assisted: 0, late: 0, minute: seconds, zone: 0 });

test("a fresh puzzle's id is short, names its level, and is the same from its link", async ({ site }) => {
  const { idOf, choiceOf, choose, linkTo } = await site("sudoku");
  const texts = bank("sudoku", "tough");
  const ids = texts.map((text) => idOf(fresh(text)));
  expect(new Set(ids).size).toBe(texts.length);
  for (const [index, id] of ids.entries()) {
    expect(id).toMatch(/^tough\/~\w{1,8}$/);
    expect(choiceOf(id).level).toBe("tough");
    expect(idOf(choiceOf(id))).toBe(id);
    expect(idOf(choose(linkTo(fresh(texts[index]))))).toBe(id);
  }
  // Players' results are stored under these.
  expect(idOf(fresh("1.3..4..2..1.3.4"))).toBe("tough/~zxr5og3u");
});

test("fresh games and results count for their level and not the streak, here and after an import", async ({
  site,
}) => {
  const page = await site("sudoku");
  const { game, idOf } = page;
  const [left, ...solved] = bank("sudoku", "tough").slice(0, 4);
  solved.forEach((text, index) => page.writeResult(game, idOf(fresh(text)), timed([300, 100, 200][index])));
  page.writeSave(game, idOf(fresh(left)), page.saveFrom(game, saveOf(own(left), { leaving: 5 })));
  async function checkRecord() {
    const { timed: counted, ...record } = await page.levelRecord(game, "tough");
    expect(counted).toHaveLength(3);
    expect(record).toEqual({ solved: 3, repeats: [], best: 100, median: 200 });
    expect(page.streaks(game)).toEqual({ current: 0, longest: 0 });
    expect(page.unfinished(game).map(({ choice }) => choice)).toEqual([fresh(left)]);
    expect(page.choose("")).toEqual(fresh(left));
  }
  await checkRecord();

  const file = page.exported();
  page.useDevice();
  page.writeResult(game, idOf(fresh(solved[1])), timed(999));
  await page.importRecord(file);
  await checkRecord();
});

test("a spare is the daily that is furthest off, unless the player has met it as one", async ({ site }) => {
  const page = await site("sudoku", "fresh/spares");
  const { game, addDays } = page;
  const ago = (days) => daily("sudoku", "tough", addDays(DATE, -days));
  const spares = async () => {
    const choices = await page.sparesOf(page.levelOf("tough"));
    return Promise.all(choices.map(async (choice) => (await page.entryOf(game, choice)).text));
  };
  expect((await spares())[0]).toBe(ago(1).puzzle);
  expect(await spares()).not.toContain(ago(0).puzzle);

  page.writeSave(game, ago(1).id, page.saveFrom(game, saveOf(ago(1))));
  page.writeResult(game, ago(2).id, timed(60));
  expect((await spares())[0]).toBe(ago(3).puzzle);
});
