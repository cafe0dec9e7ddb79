// Reads and solves a puzzle that a player brings, in a worker so that the page never freezes.

/** @import {About, Analysis, Game, Reading, Value, Words} from "../types.js" */
import { rungLink } from "../hints/sentence.js";
import { amount, say, sayWith } from "../language/words.js";
import { assets } from "../site/addresses.js";
import { site } from "../site/data.js";
import { NotLoaded } from "../site/download.js";
import { moduleFor } from "../solver/modules.js";
import { doubtAbout } from "./setter.js";

export const MOST_CHARACTERS = 100_000;
/** For the worker's downloads. The solving itself is limited by work, and not by time. */
const PATIENCE_MS = 30_000;

/**
 * @typedef {{cells: number[], isCage: 0 | 1}} Clue A given, or a cage.
 *
 * @typedef {object} Diagnosis
 * @property {number[][]} solutions None, or two.
 * @property {Clue[]} [suspects] Changing any one of these gives the puzzle a solution.
 * @property {Clue[]} [conflict] If no one change does, some that cannot all hold.
 *
 * @typedef {object} Examined
 * @property {Words} message
 * @property {{game: Game, text: string, digits?: number[], about?: About}} [read] The puzzle, whether or not it can be played.
 * @property {Diagnosis} [diagnosis] If one was asked for, and the puzzle has no solution or several.
 * @property {string} [text] The canonical text, if the puzzle can be played.
 * @property {Game} [game]
 * @property {Analysis} [analysis] By the standard ladder or, for a game with rules, by search alone.
 * @property {{digits: number[], removed: number[]}} [position] If the text is of a game in progress.
 * @property {string} [doubt] That a board's text may have a rule that was not read.
 * @property {string} [ending] The end of the message: any doubt, and whether the text has more puzzles.
 */

/**
 * Rejects with `NotLoaded` if the worker or its modules do not arrive.
 * @param {string} pasted
 * @param {Game[]} games The games that may be found in it.
 * @param {{diagnoses?: boolean}} [options]
 * @returns {Promise<Examined>}
 */
export async function examine(pasted, games, { diagnoses } = {}) {
  /** @type {(key: string, values?: Record<string, Value>) => Examined} */
  const refusal = (key, values) => ({ message: [say(key, values)] });
  if (pasted.length > MOST_CHARACTERS) return refusal("own.too_long", { count: amount(MOST_CHARACTERS) });
  const { fault, values, line, puzzles, analysis, isFull, diagnosis } = await inWorker(
    pasted,
    games,
    diagnoses,
  );
  if (fault) {
    const cause = say(`faults.${fault}`, inLanguage(values));
    return line ? refusal("own.on_line", { line, cause }) : { message: [asSentence(cause)] };
  }
  const [{ game: gameId, text, digits, removed, about }] = puzzles;
  const game = games.find(({ id }) => id === gameId);
  if (!game) return refusal("own.game_off");
  const read = { game, text, digits, about };
  if (!analysis) return { read, ...refusal("own.too_hard") };
  const doubted = doubtAbout(about, analysis);
  const doubt = doubted ? ` ${asSentence(say(`faults.${doubted}`))}` : "";
  if (analysis.solutions !== 1)
    return { read, diagnosis, message: [say(analysis.solutions ? "own.several" : "own.none"), doubt] };

  if (isFull) return { read, ...refusal("own.full") };
  const others = puzzles.length > 1 ? ` ${say("own.first_of", { count: amount(puzzles.length) })}` : "";
  const position = digits && removed && { digits, removed };
  const ending = doubt + others;
  const message = [...verdictOf(game, analysis), ending];
  return { read, text, game, analysis, position, doubt, ending, message };
}

/** @param {string} cause */
const asSentence = (cause) =>
  `${cause.replace(/\p{L}|\d/u, (first) => first.toLocaleUpperCase(site.locale))}.`;

/**
 * The reader gives each value as plain text, and names a cage that has no letter as `r2c5`.
 * @param {Record<string, string>} [values]
 */
function inLanguage(values = {}) {
  const worded = Object.entries(values).map(([name, text]) => {
    const [, row, column] = /^r(\d)c(\d)$/.exec(text) ?? [];
    if (row) return [name, say("terms.cell", { row, column })];
    return [name, /^\d+$/.test(text) ? amount(Number(text)) : text];
  });
  return Object.fromEntries(worded);
}

/**
 * An analysis by the standard ladder has no grade for a harder puzzle, and one by search has no rungs either.
 * @type {(game: Game, analysis: Analysis) => Words}
 */
export function verdictOf(game, { grade, rungs }) {
  if (!rungs) return [say("own.one_solution")];
  // A game whose name cannot stand for one puzzle has a noun that can.
  const name = site.words.own[`${game.id}_noun`] ?? game.name;
  if (!grade) return [say("own.advanced", { game: name })];
  const [hardest] = Object.keys(rungs).slice(-1);
  return sayWith("own.graded", { game: name, grade, top: game.topTier, rung: rungLink(hardest, game) });
}

/**
 * @param {string} text
 * @param {Game[]} games
 * @param {boolean} [diagnoses]
 * @returns {Promise<Reading & {analysis?: Analysis, isFull?: boolean, diagnosis?: Diagnosis}>}
 */
function inWorker(text, games, diagnoses) {
  const worker = new Worker(new URL("js/workers/examine.js", assets), { type: "module" });
  worker.postMessage({ text, solvers: Object.fromEntries(games.map(solverOf)), diagnoses });
  return new Promise((resolve, reject) => {
    const fail = () => reject(new NotLoaded("the solver"));
    const timer = setTimeout(fail, PATIENCE_MS);
    worker.onerror = fail;
    worker.onmessage = ({ data }) => {
      clearTimeout(timer);
      if (!data) fail();
      else if (!data.isLoaded) resolve(data);
    };
  }).finally(() => worker.terminate());
}

/**
 * With rules, a grade may take minutes or never come, and play must not wait for it.
 * @param {Game} game
 */
const solverOf = ({ id, hasRules }) => [
  id,
  { module: moduleFor("working", id), analysis: hasRules ? "solution" : "analyse" },
];
