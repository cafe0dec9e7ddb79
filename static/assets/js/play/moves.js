// The game itself: a pure function from a state and a move to a state, for both games.

/** @import {Edit, Marks, Move, Puzzle, State} from "../types.js" */
import { bit, conflicts, legal, range } from "./puzzle.js";

/** In the order that an edit lists them. */
export const LAYERS = /** @type {const} */ (["digits", "notes", "removed", "struck"]);

/** @type {(marks: Marks) => Marks} */
const copyOf = ({ digits, notes, removed, struck }) => structuredClone({ digits, notes, removed, struck });

/** @type {(puzzle: Puzzle) => State} */
export function start({ givens }) {
  const none = () => givens.map(() => 0);
  return { digits: [...givens], notes: none(), removed: none(), struck: none(), undo: [], redo: [] };
}

/**
 * A move that changes nothing returns the same state. Any other is one step of undo.
 * @param {Puzzle} puzzle
 * @param {State} state
 * @param {Move} move
 * @returns {State}
 */
export function play(puzzle, state, move) {
  const marks = copyOf(state);
  const { undo, redo } = state;
  if (move.type === "undo" || move.type === "redo") write(marks, state[move.type].at(-1) ?? []);
  else mark(puzzle, marks, move, undo);

  const changed = range(marks.digits.length).filter((cell) =>
    LAYERS.some((layer) => marks[layer][cell] !== state[layer][cell]),
  );
  if (!changed.length) return state;
  const wayBack = read(state, changed);
  if (move.type === "undo") return { ...marks, undo: undo.slice(0, -1), redo: [...redo, wayBack] };
  return { ...marks, undo: [...undo, wayBack], redo: move.type === "redo" ? redo.slice(0, -1) : [] };
}

/** @type {(digits: number[], solution: number[]) => number[]} */
export const wrongCells = (digits, solution) =>
  range(digits.length).filter((cell) => digits[cell] && digits[cell] !== solution[cell]);

/**
 * The cells whose right digit the player has taken out of the notes.
 * @type {(marks: Marks, solution: number[]) => number[]}
 */
export const wrongRemovals = ({ removed }, solution) =>
  range(removed.length).filter((cell) => removed[cell] & bit(solution[cell]));

/** @type {(marks: Marks, cells: number[]) => Edit} */
const read = (marks, cells) => cells.map((cell) => [cell, ...LAYERS.map((layer) => marks[layer][cell])]);

/** @type {(marks: Marks, edit: Edit) => void} */
function write(marks, edit) {
  for (const [cell, ...values] of edit) {
    LAYERS.forEach((layer, index) => (marks[layer][cell] = values[index] ?? 0));
  }
}

/**
 * Makes a move in `marks`.
 * @param {Puzzle} puzzle
 * @param {Marks} marks
 * @param {Move} move
 * @param {Edit[]} history
 */
function mark(puzzle, marks, move, history) {
  const { digits, notes, removed, struck } = marks;
  const cells = "cells" in move ? move.cells : range(digits.length);
  const empty = cells.filter((cell) => !digits[cell]);
  switch (move.type) {
    case "digit":
      return enter(puzzle, marks, move.cell, move.digit, move.tidy);
    case "note":
      return toggleNote(marks, empty, bit(move.digit));
    case "erase":
    case "restart":
      return write(
        marks,
        cells.map((cell) => [cell, puzzle.givens[cell]]),
      );
    case "copy":
      return write(
        marks,
        cells.map((cell) => [cell, move.digits[cell]]),
      );
    case "restore":
      return write(
        marks,
        empty.map((cell) => [cell, 0, legal(puzzle, digits, cell)]),
      );
    case "candidates":
      // What a hint proved stays out. The player's own removals may be slips, so they come back.
      for (const cell of empty) {
        notes[cell] = legal(puzzle, digits, cell) & ~struck[cell];
        removed[cell] = 0;
      }
      return;
    case "steps":
      for (const step of move.steps) {
        for (const cell of empty.filter((cell) => step.strikes[cell])) {
          notes[cell] = step.candidates[cell] & ~step.strikes[cell];
          struck[cell] |= step.strikes[cell];
        }
        if (step.place) enter(puzzle, marks, ...step.place, move.tidy);
      }
      return;
    case "rewind":
      rewind(marks, history, move.solution);
      return mark(puzzle, marks, { type: "restore", cells: wrongRemovals(marks, move.solution) }, history);
  }
}

/** @type {(puzzle: Puzzle, marks: Marks, cell: number, digit: number, tidy: boolean) => void} */
function enter(puzzle, marks, cell, digit, tidy) {
  if (puzzle.givens[cell]) return;
  write(marks, [[cell, digit]]);
  // A digit in conflict is probably a slip, and should not cost the player any notes.
  if (tidy && !conflicts(puzzle, marks.digits).includes(cell)) {
    for (const peer of puzzle.peers[cell]) marks.notes[peer] &= ~bit(digit);
  }
}

/**
 * Writes the note in every cell or, if they all have it, removes it.
 * @type {(marks: Marks, cells: number[], note: number) => void}
 */
function toggleNote({ notes, removed, struck }, cells, note) {
  const isRemoval = cells.every((cell) => notes[cell] & note);
  for (const cell of cells) {
    if (isRemoval) {
      notes[cell] &= ~note;
      removed[cell] |= note;
    } else {
      notes[cell] |= note;
      removed[cell] &= ~note;
      struck[cell] &= ~note;
    }
  }
}

/**
 * Goes back to before the first mistake that still stands. A slip that was mended since stays mended.
 * @type {(marks: Marks, history: Edit[], solution: number[]) => void}
 */
function rewind(marks, history, solution) {
  const [latest, mistakes] = [copyOf(marks), wrongCells(marks.digits, solution)];
  let standing = mistakes;
  // A game that was left long ago has lost its history, and may not reach back that far.
  for (let depth = history.length; depth > 0 && standing.length; depth--) {
    write(marks, history[depth - 1]);
    standing = standing.filter((cell) => marks.digits[cell] === latest.digits[cell]);
  }
  for (const cell of wrongCells(marks.digits, solution)) {
    write(marks, mistakes.includes(cell) ? [[cell]] : read(latest, [cell]));
  }
}
