// The line under the grid: what to do next, or what is wrong.

/** @import {Editor} from "./editor.js" */
/** @import {CageFault, Sketch} from "./sketch.js" */
import { cellNames } from "../hints/sentence.js";
import { amount, say } from "../language/words.js";
import { currentCage } from "./cage-commands.js";

/** @typedef {{text: string, isFault?: boolean, offersCheck?: boolean}} Advice */

/**
 * The faults to show. A cage is not blamed for what the player is in the middle of.
 * @type {(editor: Editor, sketch: Sketch, isMidNumber: boolean) => CageFault[]}
 */
export function faultsToShow(editor, { faults }, isMidNumber) {
  const current = editor.mode === "cages" ? currentCage(editor) : undefined;
  const isCurrent = (/** @type {CageFault} */ { cells }) => !!current?.cells.includes(cells[0]);
  const isBusy = editor.shaping !== undefined || isMidNumber;
  const own = faults
    .filter(isCurrent)
    .filter(({ key }) => key === "too_large" || (key !== "no_sign" && !isBusy));
  return [...own, ...faults.filter((fault) => !isCurrent(fault))];
}

/** @type {(fault: CageFault, editor: Editor) => string} */
function faultInWords({ key, cells, least = 0, most = 0 }, { board, rules }) {
  const name = key === "no_target" && !rules.signs.length ? "no_sum" : key;
  const cell = cellNames(cells.slice(0, 1), board.puzzle);
  return say(`own.cage_${name}`, { cell, count: amount(cells.length), least, most });
}

/**
 * Why a sketch that has no text cannot be checked yet.
 * @type {(editor: Editor, sketch: Sketch) => string}
 */
export function whatIsMissing(editor, { faults, uncaged }) {
  return faults.length
    ? faultInWords(faults[0], editor)
    : say("own.uncaged", { count: amount(uncaged.length) });
}

/** @type {(editor: Editor, sketch: Sketch, faults: CageFault[]) => Advice} */
export function adviceOn(editor, sketch, faults) {
  const { mode, shaping, lastTyped, rules, draft } = editor;
  const { uncaged, repeats, total = 0, needed = 0 } = sketch;
  const repeated = { text: say("own.repeats"), isFault: true };
  if (mode !== "cages") {
    if (repeats.length) return repeated;
    if (mode === "entries") return { text: say("own.entries_help"), offersCheck: true };
    if (lastTyped === draft.givens.length - 1) return { text: say("own.last_cell"), offersCheck: true };
    return { text: say("own.type_help") };
  }

  const cage = currentCage(editor);
  const clue = rules.signs.length ? "clue" : "sum";
  const [fault] = faults;
  const faulty = fault && { text: faultInWords(fault, editor), isFault: true };
  if (fault && cage?.cells.includes(fault.cells[0])) return faulty;
  if (cage && shaping !== undefined) return { text: say(cage.target ? "own.reshaping" : `own.then_${clue}`) };
  if (cage && cage.cells.length > 1 && rules.signs.length && !cage.sign)
    return { text: say("own.then_sign") };
  if (fault) return faulty;
  if (repeats.length) return repeated;
  if (!draft.cages.length) return { text: say(`own.first_${clue}`) };
  if (uncaged.length) {
    const soFar = needed ? ` ${say("own.total_so_far", { total, needed })}` : "";
    return { text: say("own.next_cage", { count: amount(uncaged.length) }) + soFar, isFault: total > needed };
  }
  // A player who has picked a cage is offered a change of its cells instead.
  const offersCheck = !editor.hasPicked;
  if (total !== needed)
    return { text: say("own.wrong_total", { total, needed }), isFault: true, offersCheck };
  return { text: say("own.complete"), offersCheck };
}
