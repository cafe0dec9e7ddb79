// Timing commands, and printing the table's rows.

import { spawnSync } from "node:child_process";

const ROUNDS = 3;

/** @typedef {{ wall: number, cpu: number, megabytes: number, lines: number }} Cost Times are in seconds. */
/** @typedef {{ command: string[], before?: () => void }} Work */

/** @type {(work: Work) => Cost} */
export function measure({ command, before }) {
  before?.();
  const began = performance.now();
  const { status, stdout, stderr } = spawnSync("time", ["--format", "\n%U %S %M", ...command], {
    encoding: "utf8",
    maxBuffer: 1 << 30,
  });
  const wall = (performance.now() - began) / 1000;
  if (status !== 0) throw new Error(`${command.join(" ")} failed:\n${stderr}`);
  const [user, system, kibibytes] = stderr.trimEnd().split("\n").at(-1).split(" ").map(Number);
  return {
    wall,
    cpu: user + system,
    megabytes: (kibibytes * 1024) / 1e6,
    lines: stdout.split("\n").length - 1,
  };
}

/**
 * Runs the works in turn, several times over, so that a busy spell falls on them all alike.
 * @type {(...works: Work[]) => Cost[]} Each one's least figures.
 */
export function compare(...works) {
  const rounds = Array.from({ length: ROUNDS }, () => works.map(measure));
  return works.map((_, index) => {
    const least = (key) => Math.min(...rounds.map((round) => round[index][key]));
    return { wall: least("wall"), cpu: least("cpu"), megabytes: least("megabytes"), lines: least("lines") };
  });
}

/** @type {(times: number[], share: number) => number} */
export const percentile = (times, share) => times.toSorted((a, b) => a - b)[Math.floor(times.length * share)];

/** @type {(seconds: number) => string} */
export const inSeconds = (seconds) => `${seconds.toFixed(2)} s`;
/** @type {(ms: number) => string} */
export const inMilliseconds = (ms) => `${ms.toFixed(ms < 100 ? 1 : 0)} ms`;
/** @type {(bytes: number) => string} */
export const inKilobytes = (bytes) => `${(bytes / 1000).toFixed(1)} kB`;
/** @type {(megabytes: number) => string} */
export const inMegabytes = (megabytes) => `${megabytes.toFixed(0)} MB`;
/** @type {(ratio: number, word: string) => string} */
export const times = (ratio, word) => `${ratio.toFixed(1)}× ${word}`;

/**
 * Our cost beside a peer's. A gain reads "2.0× faster", or whatever `better` says, and a loss "1.4× as much".
 * @type {(ours: number, theirs: number, better: string) => string}
 */
export const versus = (ours, theirs, better) =>
  ours <= theirs ? times(theirs / ours, better) : times(ours / theirs, "as much");

/** @param {{ work: string, ours: string, peer?: string, ratio?: string }} row */
export function printRow({ work, ours, peer = "", ratio = "" }) {
  console.log(`| ${[work, ours, peer, ratio].join(" | ")} |`.replace(/ +/g, " "));
}
