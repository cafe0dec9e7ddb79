// The benchmark's rows on making puzzles. `benches/run` calls it.

import assert from "node:assert/strict";
import { BINARY } from "../tests/browser/support/product.js";
import { compare, inSeconds, printRow, times } from "./measure.js";

/** Keen's Easy, Normal and Hard, which match grades 1 to 3. */
const KEEN_LEVELS = ["de", "dn", "dh"];

/** @type {(options: string, count: number, threads: number) => import("./measure.js").Work} */
const generate = (options, count, threads) => ({
  command: [BINARY, ...`generate ${options} --count ${count} --threads ${threads}`.split(" ")],
});

/** @param {{ options: string, count: number, peer: string, command: string[], target: number }} race */
function raceOnOneThread({ options, count, peer, command, target }) {
  const [ours, theirs] = compare(generate(options, count, 1), { command });
  assert.deepEqual([ours.lines, theirs.lines], [count, count]);
  printRow({
    work: `\`generate ${options} --count ${count}\`, one thread`,
    ours: inSeconds(ours.cpu),
    peer: `${peer}: ${inSeconds(theirs.cpu)}`,
    ratio: times(theirs.cpu / ours.cpu, "faster"),
    target: `${target}× faster`,
    isMet: theirs.cpu / ours.cpu >= target,
  });
}

raceOnOneThread({
  options: "sudoku --grade 3",
  count: 500,
  peer: "crate `sudoku`",
  command: [process.env.SUDOKU_CRATE, "500"],
  target: 2,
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
      target: 5,
    });
  }
}

for (const [options, count] of [
  ["sudoku --grade 3", 1000],
  ["calcudoku --size 7 --grade 4", 2000],
]) {
  const [two, one] = compare(generate(options, count, 2), generate(options, count, 1));
  printRow({
    work: `\`generate ${options} --count ${count}\`, two threads`,
    ours: inSeconds(two.wall),
    peer: `one thread: ${inSeconds(one.wall)}`,
    ratio: `${(one.wall / two.wall).toFixed(2)}× faster`,
    target: "1.8× faster",
    isMet: one.wall / two.wall >= 1.8,
  });
}
