// What is said of a puzzle that a player brings: whether it can be played, how hard it is, and its next step.

/** @import {Analysis, Choice, Game, Hint, Puzzle, Words} from "../types.js" */
/** @import {Examined} from "./examine.js" */
/** @import {Show} from "./offers.js" */
import { blockedByEntries, legal, puzzleOf } from "../board/puzzle.js";
import { search } from "../hints/search.js";
import { cellNames, rungLink, sentence } from "../hints/sentence.js";
import { say, sayWith } from "../language/words.js";
import { progressLink } from "../links/progress.js";
import { analyse, findHint } from "../solver/upper.js";
import { verdictOf } from "./examine.js";
import { buttonLink, explain, isOn, offersFor } from "./offers.js";
import { ownChoice } from "./setter.js";

/**
 * Each replaces the one before, as more becomes known.
 * @param {Examined} found
 * @param {number[] | undefined} typed The player's own digits, if the puzzle is from the grid.
 * @param {Show} show
 * @returns {AsyncGenerator<Words>}
 */
export async function* verdictsOn(found, typed, show) {
  const { read, analysis, diagnosis, position, message, doubt = "", ending = "" } = found;
  if (!read) return yield message;
  const { game } = read;
  const puzzle = puzzleOf(game, read.text);
  if (diagnosis) return yield [...message, " ", ...explain(puzzle, diagnosis, show)];
  if (!analysis) return yield message;

  const choice = ownChoice(game, read.text, read.about);
  const entries = typed ?? puzzle.givens.map((given, cell) => (given ? 0 : (position?.digits[cell] ?? 0)));
  const solution = [...analysis.solution].map(Number);
  if (isOn("hint") && position?.digits.includes(0)) {
    const offer = (/** @type {HTMLElement} */ link) =>
      offersFor(puzzle, choice, solution, entries, show, link);
    for await (const words of nextStep(game, puzzle, choice, analysis, position, offer))
      yield doubt ? [doubt, " ", ...words] : words;
    return;
  }

  const offers = offersFor(puzzle, choice, solution, entries, show);
  if (analysis.grade) return yield [...message, " ", offers];
  const { remark, outcome } = search("solving", game, (watch) => analyse(puzzle, watch));
  yield [...message, " ", ...remark, " ", offers];
  const { answer = analysis, excuse } = await outcome;
  const lack = answer.grade ? "" : excuse || say("learn.ungraded");
  yield [...verdictOf(game, answer), ending, " ", lack, " ", offers];
}

/**
 * @param {Game} game
 * @param {Puzzle} puzzle
 * @param {Choice} choice
 * @param {Analysis} analysis
 * @param {{digits: number[], removed: number[]}} position
 * @param {(link: HTMLElement) => HTMLElement} offer
 * @returns {AsyncGenerator<Words>}
 */
async function* nextStep(game, puzzle, choice, { solution }, { digits, ...position }, offer) {
  const open = digits.map((digit, cell) => (digit ? 0 : legal(puzzle, digits, cell)));
  const removed = open.map((candidates, cell) => candidates & position.removed[cell]);
  const notes = open.map((candidates, cell) => candidates & ~removed[cell]);
  const clearedNotes = digits.map((digit, cell) => (digit ? 0 : blockedByEntries(puzzle, digits, cell)));
  const board = { digits, removed, struck: digits.map(() => 0) };
  const { remark, outcome } = search("looking", game, (watch) => findHint(puzzle, board, solution, watch));
  yield remark;
  const { answer = {}, excuse } = await outcome;
  const link = progressLink(puzzle, choice, { digits, notes, removed, clearedNotes }, { explainsHint: true });
  yield [
    ...(excuse ? [excuse] : hintInWords(answer, game, puzzle)),
    " ",
    offer(buttonLink(link, "own.show_step", true)),
  ];
}

/** @type {(hint: Hint, game: Game, puzzle: Puzzle) => Words} */
function hintInWords({ steps, wrongDigits, wrongRemovals }, game, puzzle) {
  if (wrongDigits) return [say("own.wrong_digits", { cells: cellNames(wrongDigits, puzzle) })];
  if (wrongRemovals) return [say("own.wrong_removals", { cells: cellNames(wrongRemovals, puzzle) })];
  const step = steps?.[0];
  if (!step) return [say("own.too_hard")];
  return [
    ...sayWith("own.next_step", { rung: rungLink(step.rung, game) }),
    " ",
    ...sentence(step, puzzle, game),
  ];
}
