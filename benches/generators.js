// The benchmark's rows on making and grading puzzles. `benches/run` calls it.

import assert from "node:assert/strict";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { BINARY, REPOSITORY, scratchFolder } from "../tests/browser/support/product.js";
import { compare, inSeconds, printRow, times, versus } from "./measure.js";

/** Keen's Easy, Normal and Hard, which match grades 1 to 3. */
const KEEN_LEVELS = ["de", "dn", "dh"];
/** They are not part of the project, so their rows are left out where they are missing. */
const OUTSIDE_PUZZLES = join(REPOSITORY, "../shared/conformance");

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

/**
 * The rows of a table of outside puzzles, by its headings.
 * @type {(name: string) => Record<string, string>[]}
 */
function rowsOf(name) {
  const lines = readFileSync(join(OUTSIDE_PUZZLES, name), "utf8").trimEnd().split("\n");
  const [headings, ...rows] = lines.map((line) => line.split("\t"));
  return rows.map((row) => Object.fromEntries(headings.map((heading, index) => [heading, row[index]])));
}

/** @type {(flags: string[], puzzles: string[], kind: string) => void} */
function gradingRow(flags, puzzles, kind) {
  const file = join(scratchFolder(), "puzzles.txt");
  writeFileSync(file, puzzles.join("\n"));
  const [grading, making] = compare(
    { command: [BINARY, "grade", ...flags, "--json", file] },
    generate("sudoku --grade 3", 500, 1),
  );
  assert.equal(grading.lines, puzzles.length);
  printRow({
    work: `\`${["grade", ...flags].join(" ")}\` on ${puzzles.length} ${kind}, CPU time`,
    ours: inSeconds(grading.cpu),
    peer: `\`generate sudoku --grade 3 --count 500\`: ${inSeconds(making.cpu)}`,
    ratio: times(grading.cpu / making.cpu, "as much"),
  });
}

if (existsSync(OUTSIDE_PUZZLES)) {
  const rated = rowsOf("sudoku-hard.tsv").filter(({ source }) => source.includes(" SE "));
  gradingRow(
    ["--full"],
    rated.map(({ puzzle }) => puzzle),
    "Sudoku rated 4.0 to 9.2",
  );
  const published = ["variants.tsv", "variants-hard.tsv"].flatMap(rowsOf);
  gradingRow(
    [],
    published.map(({ link }) => link),
    "published variants",
  );
}
