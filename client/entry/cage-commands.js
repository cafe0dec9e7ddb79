// Entering cages. Taps and drags gather cells until a number is typed, and the next tap starts another cage.

/** @import {DraftCage} from "./draft.js" */
/** @import {Editor} from "./editor.js" */
import { TARGET_LIMIT } from "./draft.js";

/** A second tap on a cell would take it out again. */
const DOUBLE_TAP_MS = 300;
let lastTap = { cell: -1, time: 0 };

/** @type {(editor: Editor, cell: number) => number} */
const cageAt = ({ draft }, cell) => draft.cages.findIndex(({ cells }) => cells.includes(cell));

/**
 * The one that the keys change.
 * @type {(editor: Editor) => DraftCage | undefined}
 */
export const currentCage = (editor) =>
  editor.draft.cages[editor.shaping ?? cageAt(editor, editor.board.cursor)];

/**
 * Puts `cage` in the place of `old`. Other cages lose its cells, and one with none left goes.
 * @type {(editor: Editor, old: DraftCage | undefined, cage: DraftCage, isShaping: boolean) => void}
 */
function replace(editor, old, cage, isShaping) {
  const kept = editor.draft.cages.map((each) =>
    each === old ? cage : { ...each, cells: each.cells.filter((cell) => !cage.cells.includes(cell)) },
  );
  const cages = (old ? kept : [...kept, cage]).filter(({ cells }) => cells.length);
  editor.change({ cages });
  editor.shaping = isShaping && cage.cells.length ? cages.indexOf(cage) : undefined;
}

/** @type {(cells: number[]) => DraftCage} */
const newCage = (cells) => ({ cells, sign: "", target: 0 });

/** @param {Editor} editor */
const shapedCage = (editor) => (editor.shaping === undefined ? undefined : currentCage(editor));

/**
 * Only a finished cage, which the player has asked to change, takes cells from others.
 * @type {(editor: Editor, offered: number[]) => boolean}
 */
function gather(editor, offered) {
  const cage = shapedCage(editor);
  const cells = offered.filter((cell) =>
    cage?.target ? !cage.cells.includes(cell) : cageAt(editor, cell) < 0,
  );
  if (!cells.length) return false;
  replace(editor, cage, cage ? { ...cage, cells: [...cage.cells, ...cells] } : newCage(cells), true);
  return true;
}

/** @param {Editor} editor */
function pick(editor) {
  const cell = editor.board.cursor;
  const cage = shapedCage(editor);
  editor.lastTyped = undefined;
  if (cage?.cells.includes(cell)) {
    replace(editor, cage, { ...cage, cells: cage.cells.filter((each) => each !== cell) }, true);
  } else if (!gather(editor, [cell])) {
    const index = cageAt(editor, cell);
    editor.shaping = editor.draft.cages[index].target ? undefined : index;
  }
}

/**
 * Changes the current cage's clue. A cell in no cage becomes one.
 * @type {(editor: Editor, clue: (cage: DraftCage) => Partial<DraftCage>) => void}
 */
function setClue(editor, clue) {
  const old = currentCage(editor);
  const before = old ?? newCage([editor.board.cursor]);
  const cage = { ...before, ...clue(before) };
  const { cursor } = editor.board;
  editor.moveTo(cage.cells.includes(cursor) ? cursor : cage.cells[0]);
  replace(editor, old, cage, !cage.target);
}

/**
 * The first figure replaces a cage's number, and so does one that would make it too long.
 * @type {(editor: Editor, figure: number) => void}
 */
function typeFigure(editor, figure) {
  const goesOn = editor.lastTyped !== undefined;
  if (!figure && !goesOn) return;
  setClue(editor, ({ cells, target }) => {
    const limit = cells.length === 1 ? 10 : editor.rules.signs.length ? TARGET_LIMIT : 100;
    const longer = 10 * target + figure;
    return { target: goesOn && longer < limit ? longer : figure || target };
  });
  editor.lastTyped = editor.board.cursor;
}

/**
 * The last figure goes, and after the last of those, the cage.
 * @param {Editor} editor
 */
function erase(editor) {
  const cage = currentCage(editor);
  if (cage?.target) setClue(editor, ({ target }) => ({ target: Math.floor(target / 10) }));
  else if (cage) replace(editor, cage, newCage([]), false);
  editor.lastTyped = currentCage(editor)?.target ? editor.board.cursor : undefined;
}

/** @type {Record<string, (editor: Editor, number: number) => void>} */
export const CAGE_COMMANDS = {
  look(editor) {
    if (editor.board.selected.size > 1) gather(editor, [...editor.board.selected]);
  },
  tap(editor) {
    const tap = { cell: editor.board.cursor, time: performance.now() };
    const isDouble = tap.cell === lastTap.cell && tap.time - lastTap.time < DOUBLE_TAP_MS;
    lastTap = tap;
    // A drag with a mouse ends in a click.
    if (!isDouble && editor.board.selected.size === 1) pick(editor);
  },
  space: pick,
  digit: typeFigure,
  blank: (editor) => typeFigure(editor, 0),
  sign(editor, index) {
    setClue(editor, () => ({ sign: editor.rules.signs[index] }));
    editor.lastTyped = undefined;
  },
  erase,
  back: erase,
  shape(editor) {
    const index = cageAt(editor, editor.board.cursor);
    editor.shaping = editor.shaping === undefined && index >= 0 ? index : undefined;
    editor.lastTyped = undefined;
  },
};
