// Puzzles to check: samples of the bank, the lessons' examples, and kinds that no level has.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { IS_THOROUGH, REPOSITORY, gridpress, jsonLines } from "../../browser/support/product.js";
import { randomFrom } from "./random.js";

/** The levels that the standard ladder finishes. */
export const STANDARD_LEVELS = {
  sudoku: ["gentle", "moderate", "tough", "fiendish"],
  calcudoku: ["easy", "normal", "hard", "expert"],
  killer: ["easy", "medium", "hard", "expert"],
};

export const VARIANT_LEVELS = ["jigsaw", "diagonal", "windoku", "thermo", "kropki", "arrow"];

/** The same few of them in every run, or all of them in a thorough one. */
export function sampleOf(items, count) {
  if (IS_THOROUGH) return items;
  const [left, random] = [[...items], randomFrom(1)];
  return Array.from({ length: count }, () => left.splice(random(left.length), 1)).flat();
}

const linesOf = (text) => text.split("\n").filter((line) => line && !line.startsWith("#"));

export const examples = (game) =>
  linesOf(readFileSync(join(REPOSITORY, `bank/examples/${game}.txt`), "utf8"));

/** For each standard rung, the first two puzzles that need it. */
export function withEveryRung(texts) {
  const uses = {};
  return jsonLines(["grade", "-"], texts.join("\n")).flatMap(({ puzzle, grade, rungs }) => {
    const counts = grade ? Object.keys(rungs).map((rung) => (uses[rung] = (uses[rung] ?? 0) + 1)) : [];
    return counts.some((count) => count <= 2) ? puzzle : [];
  });
}

/** From seed 1 on, so they are the same in every run. */
export const generated = (game, flags, grades, count) =>
  grades.flatMap((grade) =>
    linesOf(gridpress(["generate", game, ...flags.split(" "), "--grade", `${grade}`, "--count", `${count}`])),
  );

/** The same Killers, with every 14th cell given. */
const withGivens = (texts) =>
  jsonLines(["grade", "-"], texts.join("\n")).map(({ puzzle, solution }) => {
    const run = (length) => (length ? String.fromCharCode(96 + length) : "");
    const givens = solution.match(/.{1,14}/g).map((cells) => cells[0] + run(cells.length - 1));
    return puzzle.replace(/:\w+/, `:${givens.join("")}`);
  });

/** By name: the game, its puzzles, and what must come up in their hints for them to be a test. */
export const VARIANTS = {
  "small Sudoku": {
    game: "sudoku",
    texts: () => [...generated("sudoku", "--size 4", [1], 2), ...generated("sudoku", "--size 6", [2, 4], 2)],
    needs: ["full-house", "hidden-single", "pointing"],
  },
  "small Killer": {
    game: "killer",
    texts: () => [
      ...generated("killer", "--size 4 --max-singles 2", [1], 4),
      ...generated("killer", "--size 6 --max-singles 2", [4], 1),
    ],
    needs: ["rule-of-45", "cage-pointing", "cage-digits"],
  },
  "Killer with large cages": {
    game: "killer",
    texts: () => generated("killer", "--max-cage 9", [3], 2).slice(1),
    needs: ["cage-digits", "cage-placement", "rule-of-45"],
  },
  "Killer with givens": {
    game: "killer",
    texts: () => withGivens(generated("killer", "--size 9 --max-singles 2", [4], 1)),
    needs: ["ways_with_placed", "share_placed", "share_rest"],
  },
  "hidden operations": {
    game: "calcudoku",
    texts: () => generated("calcudoku", "--size 6 --hide-operations", [3, 4], 2),
    needs: ["cage-digits", "cage-placement", "last-in-cage"],
  },
};
