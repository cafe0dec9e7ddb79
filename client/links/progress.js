// Making a link with progress.

/** @import {Layers} from "../board/layers.js" */
/** @import {Choice, Puzzle} from "../types.js" */
import { start } from "../board/moves.js";
import { linkTo } from "../game/catalogue.js";
import { home } from "../site/data.js";
import { encodeProgress } from "./progress-code.js";

/**
 * The whole address of a puzzle at a position. It works on any page of the site.
 * @param {Puzzle} puzzle The one that `choice` names.
 * @param {Choice} choice
 * @param {Partial<Layers>} layers One that is left out is as at the start.
 * @param {{explainsHint?: boolean}} [options] Whether the link opens with its first hint explained.
 */
export function progressLink(puzzle, choice, layers, { explainsHint } = {}) {
  const code = encodeProgress(puzzle, { ...start(puzzle), ...layers });
  return `${home}${puzzle.game}/${linkTo(choice)}${explainsHint ? "&hint=1" : ""}&progress=${code}`;
}
