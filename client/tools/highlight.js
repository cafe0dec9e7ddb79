// Lighting the cells that can take one digit, and those with two candidates.

/** @import {Scene} from "../game/scene.js" */
/** @import {Session} from "../game/session.js" */
/** @import {Highlight, View} from "./view.js" */
import { bit, digitsIn, range } from "../board/digits.js";
import { openDigits } from "../board/position.js";
import { legal } from "../board/puzzle.js";
import { say } from "../language/words.js";
import { highlightOf } from "./view.js";

/**
 * A cell goes by its notes where it has any, and otherwise by the digits that are still open there.
 * @type {(session: Session, cell: number) => number}
 */
function candidatesOf({ puzzle, save }, cell) {
  if (save.digits[cell]) return 0;
  if (!save.notes[cell]) return openDigits(puzzle, save, cell);
  return (save.notes[cell] | save.corners[cell]) & legal(puzzle, save.digits, cell);
}

/** @type {(session: Session, highlight: Highlight) => {withDigit: number[], withPair: number[]}} */
export function litCells(session, { digit, pairs }) {
  const cells = range(session.puzzle.givens.length);
  return {
    withDigit: cells.filter((cell) => digit && candidatesOf(session, cell) & bit(digit)),
    withPair: cells.filter((cell) => pairs && digitsIn(candidatesOf(session, cell)).length === 2),
  };
}

/**
 * Puts away any step's picture, which would hide a change of view, and says what the change has lit.
 * @type {(scene: Scene, changed: keyof View) => void}
 */
export function presentView(scene, changed) {
  if (scene.guide.step) scene.guide = {};
  const { digit, pairs } = highlightOf(scene.session);
  const { withDigit, withPair } = litCells(scene.session, { digit, pairs });
  if (changed === "digit" && digit) scene.aside = [say("tools.lit", { digit, count: withDigit.length })];
  if (changed === "pairs" && pairs) scene.aside = [say("tools.pairs_lit", { count: withPair.length })];
}
