// What Check finds on the board.

/** @import {Session} from "../game/session.js" */
/** @import {Guide} from "./guide.js" */
import { digitsIn } from "../board/digits.js";
import { openDigits } from "../board/position.js";
import { impossibleNotes } from "../board/puzzle.js";
import { say } from "../language/words.js";
import { wrongCells, wrongRemovals } from "./mistakes.js";
import { cellNames } from "./sentence.js";

/** @type {(session: Session) => Guide} */
export function check({ puzzle, save, solution }) {
  const wrong = wrongCells(save.digits, solution);
  const removals = wrongRemovals(save, solution);
  const emptyCount = save.digits.filter((digit) => !digit).length;
  // A cell's only candidate is alone in its notes with good reason.
  const loneNotes = save.notes.filter(
    (notes, cell) => digitsIn(notes).length === 1 && digitsIn(openDigits(puzzle, save, cell)).length > 1,
  ).length;
  const hasEntries = save.digits.some((digit, cell) => digit && !puzzle.givens[cell]);

  const findings = [];
  if (wrong.length) findings.push(say("check_wrong", { cells: cellNames(wrong, puzzle) }));
  if (removals.length) findings.push(say("check_removed", { cells: cellNames(removals, puzzle) }));
  if (hasEntries && !findings.length) findings.push(say("check_right", { count: emptyCount }));
  // That many lone notes look like answers that were entered with Notes left on.
  if (loneNotes > (hasEntries ? emptyCount / 2 : 0))
    findings.push(say(hasEntries ? "check_lone_notes" : "check_notes", { count: emptyCount }));
  if (!findings.length) findings.push(say("check_nothing", { count: emptyCount }));
  if (impossibleNotes(puzzle, save, wrong).some(Boolean)) findings.push(say("check_impossible"));
  return { isCheck: true, wrong: [...wrong, ...removals], message: [findings.join(" ")] };
}
