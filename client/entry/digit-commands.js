// Typing givens, which run on from cell to cell, and the player's own digits, which do not.

/** @import {Editor} from "./editor.js" */

/** @type {(editor: Editor, cell: number, digit: number) => void} */
function put(editor, cell, digit) {
  const { givens, entries, cages } = editor.draft;
  /** @type {(digits: number[], value: number) => number[]} */
  const withCell = (digits, value) => digits.map((old, each) => (each === cell ? value : old));
  if (editor.mode === "givens") {
    const covered = digit && entries[cell] ? { entries: withCell(entries, 0) } : {};
    editor.change({ givens: withCell(givens, digit), ...covered });
    return;
  }
  const isGiven =
    givens[cell] || (!editor.rules.takesGivens && cages.some(({ cells }) => `${cells}` === `${cell}`));
  if (!isGiven && entries[cell] !== digit) editor.change({ entries: withCell(entries, digit) });
}

/** @type {(editor: Editor, digit: number) => void} */
function type(editor, digit) {
  const cell = editor.board.cursor;
  put(editor, cell, digit);
  if (editor.mode !== "givens") return;
  editor.lastTyped = cell;
  editor.moveTo(cell + 1);
}

/**
 * Straight after typing, the cursor has moved on from the cell that is meant.
 * @param {Editor} editor
 */
function erase(editor) {
  const { lastTyped } = editor;
  const cell = lastTyped ?? editor.board.cursor;
  editor.moveTo(cell);
  if (editor.mode !== "givens" || editor.draft.givens[cell]) put(editor, cell, 0);
  editor.lastTyped = lastTyped ? lastTyped - 1 : undefined;
}

/** @type {Record<string, (editor: Editor, digit: number) => void>} */
export const DIGIT_COMMANDS = {
  digit: type,
  blank: (editor) => type(editor, 0),
  space: (editor) => type(editor, 0),
  erase,
  back(editor) {
    const { cursor } = editor.board;
    if (editor.mode === "givens" && cursor && !editor.draft.givens[cursor]) editor.lastTyped ??= cursor - 1;
    erase(editor);
  },
};
