// What the paste box says of a text: whether it can be played, how hard it is, and its next step.

/** @import {Analysis, Game, Hint, Puzzle, Words} from "../types.js" */
/** @import {Examined} from "./examine.js" */
import { blockedByEntries, legal, puzzleOf } from "../board/puzzle.js";
import { linkTo } from "../game/catalogue.js";
import { search } from "../hints/search.js";
import { cellNames, rungLink, sentence } from "../hints/sentence.js";
import { say, sayWith } from "../language/words.js";
import { progressLink } from "../links/progress.js";
import { home, site } from "../site/data.js";
import { element } from "../site/dom.js";
import { NotLoaded } from "../site/download.js";
import { analyse, findHint } from "../solver/upper.js";
import { examine, verdictOf } from "./examine.js";

/** @type {(href: string | URL, key: string) => HTMLElement} */
const buttonLink = (href, key) => element("a", { class: "button primary", href }, say(key));

/**
 * Each replaces the one before, as more becomes known.
 * @param {string} pasted
 * @returns {AsyncGenerator<Words>}
 */
export async function* verdictsOn(pasted) {
  /** @type {Examined} */
  const found = await examine(pasted, site.games).catch((error) => {
    if (error instanceof NotLoaded) return { message: [say("not_loaded")] };
    throw error;
  });
  const { text, game, analysis, position, message, others = "" } = found;
  if (!text || !game || !analysis) return yield message;
  const puzzle = puzzleOf(game, text);
  const givesHints = !site.commandsOff.includes("hint");
  if (givesHints && position?.digits.includes(0)) return yield* nextStep(game, puzzle, analysis, position);

  const play = () => buttonLink(new URL(`${game.id}/${linkTo({ level: "", text })}`, home), "own.play");
  if (analysis.grade) return yield [...message, " ", play()];
  const { remark, outcome } = search("solving", game, (watch) => analyse(puzzle, watch));
  yield [...message, " ", ...remark, " ", play()];
  const { answer = analysis, excuse = "" } = await outcome;
  yield [...verdictOf(game, answer), others, " ", excuse, " ", play()];
}

/**
 * @param {Game} game
 * @param {Puzzle} puzzle
 * @param {Analysis} analysis
 * @param {{digits: number[], removed: number[]}} position
 * @returns {AsyncGenerator<Words>}
 */
async function* nextStep(game, puzzle, { solution }, { digits, ...position }) {
  const open = digits.map((digit, cell) => (digit ? 0 : legal(puzzle, digits, cell)));
  const removed = open.map((candidates, cell) => candidates & position.removed[cell]);
  const notes = open.map((candidates, cell) => candidates & ~removed[cell]);
  const clearedNotes = digits.map((digit, cell) => (digit ? 0 : blockedByEntries(puzzle, digits, cell)));
  const board = { digits, removed, struck: digits.map(() => 0) };
  const { remark, outcome } = search("looking", game, (watch) => findHint(puzzle, board, solution, watch));
  yield remark;
  const { answer = {}, excuse } = await outcome;
  const link = progressLink(
    puzzle,
    { level: "", text: puzzle.text },
    { digits, notes, removed, clearedNotes },
    { explainsHint: true },
  );
  yield [...(excuse ? [excuse] : hintInWords(answer, game, puzzle)), " ", buttonLink(link, "own.show_step")];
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
