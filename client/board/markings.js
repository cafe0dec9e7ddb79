// What a puzzle's rules add to its board: their markings, and what a screen reader says of them.

/** @import {Puzzle} from "../types.js" */
/** @import {Board} from "./board.js" */
import { phraseInWords } from "../hints/sentence.js";
import { svgOf } from "./shapes.js";

/**
 * Call it before the board is first drawn. It leaves a puzzle with no rules as it is.
 * @param {Board} board
 */
export function addMarkings({ grid, puzzle }) {
  const { markings, mentions, unit } = puzzle;
  grid.toggleAttribute("data-marked", !!markings);
  if (!markings) return;
  const { under, over, margins, noteMargins } = markings;
  grid.insertAdjacentHTML("beforeend", layer(puzzle, "under", under) + layer(puzzle, "over", over));
  const [before, after] = margins;
  const [beside, above, below] = noteMargins;
  for (const [name, length] of Object.entries({ before, after, beside, above, below }))
    grid.style.setProperty(`--room-${name}`, `${length / unit}`);
  puzzle.liesOn ??= mentions?.map((phrases) =>
    phrases.map((phrase) => phraseInWords("rule_guide", phrase, puzzle)).join(", "),
  );
}

/** @type {(puzzle: Puzzle, name: string, markup: string) => string} */
const layer = (puzzle, name, markup) => svgOf(puzzle, [], markup).replace("<svg", `<svg class="${name}"`);

/**
 * For a board that has no room for the game page's guide.
 * @param {Puzzle} puzzle
 */
export const rulesInWords = (puzzle) =>
  (puzzle.statements ?? []).map(({ phrase }) => phraseInWords("rule_guide", phrase, puzzle)).join(" ");
