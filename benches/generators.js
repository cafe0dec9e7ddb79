// The benchmark's rows on making and grading puzzles. `benches/run` calls it.

import assert from "node:assert/strict";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { BINARY, REPOSITORY, scratchFolder } from "../tests/browser/support/product.js";
import { compare, inSeconds, printRow, times, versus } from "./measure.js";

/** Keen's Easy, Normal and Hard, which match grades 1 to 3. */
const KEEN_LEVELS = ["de", "dn", "dh"];
/** It is not part of the project, so its row is left out where it is missing. */
const HARD_SUDOKU = join(REPOSITORY, "../shared/conformance/sudoku-hard.tsv");

/** @type {(options: string, count: number, threads: number) => import("./measure.js").Work} */
const generate = (options, count, threads) => ({
  command: [BINARY, ...`generate ${options} --count ${count} --threads ${threads}`.split(" ")],
});

/** @param {{ options: string, count: number, peer: string, command: string[] }} race */
function raceOnOneThread({ options, count, peer, command }) {
  const [ours, theirs] = compare(generate(options, count, 1), { command });
  assert.deepEqual([ours.lines, theirs.lines], [count, count]);
  printRow({
    work: `\`generate ${options} --count ${count}\`, one thread`,
    ours: inSeconds(ours.cpu),
    peer: `${peer}: ${inSeconds(theirs.cpu)}`,
    ratio: versus(ours.cpu, theirs.cpu, "faster"),
  });
}

raceOnOneThread({
  options: "sudoku --grade 3",
  count: 500,
  peer: "crate `sudoku`",
  command: [process.env.SUDOKU_CRATE, "500"],
});

for (const [size, count] of [
  [6, 1000],
  [9, 100],
]) {
  for (const [index, level] of KEEN_LEVELS.entries()) {
    raceOnOneThread({
      options: `calcudoku --size ${size} --grade ${index + 1} --max-singles 0`,
      count,
      peer: `Keen \`${size}${level}\``,
      command: ["sgt-keen", "--generate", `${count}`, `${size}${level}`],
    });
  }
}

raceOnOneThread({
  options: "killer --size 9 --grade 1 --max-cage 4",
  count: 1000,
  peer: "Solo `3x3k`",
  command: ["sgt-solo", "--generate", "1000", "3x3k"],
});

raceOnOneThread({
  options: "variant --rules jigsaw --grade 1",
  count: 200,
  peer: "Solo `9jdb`",
  command: ["sgt-solo", "--generate", "200", "9jdb"],
});

for (const [options, count] of [
  ["sudoku --grade 3", 2000],
  ["calcudoku --size 7 --grade 4", 2000],
]) {
  const [two, one] = compare(generate(options, count, 2), generate(options, count, 1));
  printRow({
    work: `\`generate ${options} --count ${count}\`, two threads`,
    ours: inSeconds(two.wall),
    peer: `one thread: ${inSeconds(one.wall)}`,
    ratio: `${(one.wall / two.wall).toFixed(2)}× faster`,
  });
}

if (existsSync(HARD_SUDOKU)) {
  const rows = readFileSync(HARD_SUDOKU, "utf8")
    .split("\n")
    .map((row) => row.split("\t"));
  const rated = rows.filter(([, , source]) => source?.includes(" SE ")).map(([puzzle]) => puzzle);
  const file = join(scratchFolder(), "rated.txt");
  writeFileSync(file, rated.join("\n"));
  const [grading, making] = compare(
    { command: [BINARY, "grade", "--full", "--json", file] },
    generate("sudoku --grade 3", 500, 1),
  );
  assert.equal(grading.lines, rated.length);
  printRow({
    work: `\`grade --full\` on ${rated.length} Sudoku rated 4.0 to 9.2, CPU time`,
    ours: inSeconds(grading.cpu),
    peer: `\`generate sudoku --grade 3 --count 500\`: ${inSeconds(making.cpu)}`,
    ratio: times(grading.cpu / making.cpu, "as much"),
  });
}
