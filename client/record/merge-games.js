// Two unfinished games of one puzzle, made into one that has both.

/** @import {Layers} from "../board/layers.js" */
/** @import {Puzzle, Save} from "../types.js" */
import { fingerprintOf } from "../board/layers.js";
import { applyEdit, copyOf, goTo, play } from "../board/moves.js";
import { isBegun } from "./storage.js";

/** An entered digit counts for this many cells of notes or colours. */
const WORTH_OF_A_DIGIT = 3;

/**
 * Whether a game is at the position, or Undo leads there.
 * @type {(save: Save, position: Layers) => boolean}
 */
function hasBeenAt(save, position) {
  const layers = copyOf(save);
  const wanted = fingerprintOf(position);
  for (const edit of [[], ...[...save.undo].reverse()]) {
    applyEdit(layers, edit);
    if (fingerprintOf(layers) === wanted) return true;
  }
  return false;
}

/** @param {Layers} layers */
function workIn({ digits, notes, corners, colours }) {
  const marked = notes.filter((noted, cell) => noted || corners[cell] || colours[cell]);
  return WORTH_OF_A_DIGIT * digits.filter(Boolean).length + marked.length;
}

/**
 * If neither game came from the other, the one with more work in it is on the board, and the other is
 * one Undo away. Help and time count from either.
 * @type {(puzzle: Puzzle, ours: Save, theirs: Save) => {save: Save, wereApart: boolean}}
 */
export function mergeGames(puzzle, ours, theirs) {
  const most = (/** @type {"ms" | "hints" | "checks" | "played"} */ name) =>
    Math.max(ours[name], theirs[name]);
  const shared = {
    ms: most("ms"),
    hints: most("hints"),
    hintedRungs: [...new Set([...ours.hintedRungs, ...theirs.hintedRungs])],
    checks: most("checks"),
    played: most("played"),
    assisted: ours.assisted || theirs.assisted,
    replay: ours.replay || theirs.replay,
    late: ours.late && theirs.late,
  };
  if (!isBegun(theirs) || (isBegun(ours) && hasBeenAt(ours, theirs)))
    return { save: { ...ours, ...shared }, wereApart: false };
  if (!isBegun(ours) || hasBeenAt(theirs, ours)) return { save: { ...theirs, ...shared }, wereApart: false };

  const isTheirsFurther = (workIn(theirs) - workIn(ours) || theirs.played - ours.played) > 0;
  const [further, other] = isTheirsFurther ? [theirs, ours] : [ours, theirs];
  const both = play(puzzle, play(puzzle, further, goTo(other)), goTo(further));
  return { save: { ...further, ...both, ...shared }, wereApart: true };
}
