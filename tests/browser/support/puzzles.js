// Puzzles as the command line knows them, and saves to start a test from.

import { gridpress, jsonLines } from "./product.js";

export const NOON = "2027-03-10T12:00:00Z";
export const DATE = NOON.slice(0, 10);

/** What `grade` says of a puzzle (`game`, `puzzle`, `solution`, `rungs`…), its save's id and its address. */
function describe(text, id, fragment) {
  const [graded] = jsonLines(["grade", "-"], text);
  return { ...graded, id, path: `${graded.game}/#${fragment}` };
}

/** Each takes a reading of the whole bank. */
const schedules = {};

export function daily(game, level, date = DATE, root = ".") {
  const days = (schedules[`${root} ${date}`] ??= jsonLines([
    "--root",
    root,
    "bank",
    "schedule",
    "--from",
    date,
    "--days",
    "1",
  ]));
  const { puzzle } = days.find((day) => day.game === game && day.level === level);
  return describe(puzzle, `${level}/${date}`, `level=${level}&date=${date}`);
}

/** Every puzzle of a level: its dailies, and then its practice puzzles. */
export const bank = (game, level, root = ".") =>
  gridpress(["--root", root, "bank", "export", "--game", game, "--level", level]).trim().split("\n");

export function numbered(game, level, number) {
  const text = bank(game, level).slice(game === "calcudoku" ? 250 : 0)[number - 1];
  return describe(text, `${level}/${number}`, `level=${level}&number=${number}`);
}

/** A player's own puzzle, from its canonical text. */
export const own = (text) => describe(text, `/${text}`, `puzzle=${text}`);

export const stepsOf = (text) => jsonLines(["steps", "-"], text)[0].steps;

/**
 * A save of a graded puzzle that lacks the last `leaving` digits of its walkthrough. One undo takes
 * back one more. Any other field of a save may be given.
 */
export function saveOf({ puzzle, solution }, { leaving = 1, ...fields } = {}) {
  const size = Math.sqrt(solution.length);
  const placed = stepsOf(puzzle).flatMap(({ place }) =>
    place.map(([row, column]) => (row - 1) * size + column - 1),
  );
  const [lastFilled, ...empty] = placed.slice(-leaving - 1);
  return {
    puzzle,
    digits: [...solution].map((digit, cell) => (empty.includes(cell) ? 0 : +digit)),
    notes: [...solution].map(() => 0),
    undo: [[[lastFilled, 0, 0]]],
    redo: [],
    ms: 0,
    hints: 0,
    checks: 0,
    assisted: false,
    late: false,
    played: Date.parse(NOON),
    ...fields,
  };
}

/** The key in `localStorage` of an entry of the site at `url`. */
export const storageKey = (url, game, name) => `labs.${game}.v1:${new URL(url).pathname}:${name}`;

/** The game page puts a step's conclusion first, and does not repeat it. */
export const reasonIn = (sentence) => sentence.replace(/ Remove [^.]*\.$/, "");
