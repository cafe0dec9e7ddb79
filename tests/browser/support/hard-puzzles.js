// Puzzles past the standard ladder.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { REPOSITORY, gridpress, jsonLines } from "./product.js";

/** Arto Inkala's puzzle of 2012. Its very first step is a forcing net. */
export const INKALA = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

const pastStandard = (texts) =>
  jsonLines(["grade", "-"], texts).flatMap(({ puzzle, grade }) => (grade ? [] : puzzle));

export const hardExamples = (game) =>
  pastStandard(readFileSync(join(REPOSITORY, `bank/examples/${game}.txt`)));

/** The first `count` that the Sudoku generator makes, from seed 1 on. */
export function hardSeeds(count) {
  const [found, batch] = [new Set(), 1000];
  for (let seed = 1; found.size < count; seed += batch) {
    const made = gridpress(["generate", "sudoku", "--seed", `${seed}`, "--count", `${batch}`]);
    for (const text of pastStandard(made)) found.add(text);
  }
  return [...found].slice(0, count);
}

export const fullStepsOf = (text) => jsonLines(["steps", "--full", "-"], text)[0].steps;
