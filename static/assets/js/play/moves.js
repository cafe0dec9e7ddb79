// The game itself: a pure function from a state and a move to a state, for both games.

/** @import {Edit, Marks, Move, Puzzle, State} from "../types.js" */
import { bit, conflicts, range } from "./puzzle.js";

/** @type {(puzzle: Puzzle) => State} */
export const start = ({ givens }) => ({
  digits: [...givens],
  notes: givens.map(() => 0),
  undo: [],
  redo: [],
});

/**
 * A move that changes nothing returns the same state. Any other is one step of undo.
 * @param {Puzzle} puzzle
 * @param {State} state
 * @param {Move} move
 * @returns {State}
 */
export function play(puzzle, state, move) {
  const marks = { digits: [...state.digits], notes: [...state.notes] };
  const { undo, redo } = state;
  if (move.type === "undo" || move.type === "redo") write(marks, state[move.type].at(-1) ?? []);
  else mark(puzzle, marks, move, undo);

  const changed = range(marks.digits.length).filter(
    (cell) => marks.digits[cell] !== state.digits[cell] || marks.notes[cell] !== state.notes[cell],
  );
  if (!changed.length) return state;
  /** @type {Edit} */
  const wayBack = changed.map((cell) => [cell, state.digits[cell], state.notes[cell]]);
  if (move.type === "undo") return { ...marks, undo: undo.slice(0, -1), redo: [...redo, wayBack] };
  return { ...marks, undo: [...undo, wayBack], redo: move.type === "redo" ? redo.slice(0, -1) : [] };
}

/** @type {(digits: number[], solution: number[]) => number[]} */
export const wrongCells = (digits, solution) =>
  range(digits.length).filter((cell) => digits[cell] && digits[cell] !== solution[cell]);

/** @type {(marks: Marks, edit: Edit) => void} */
function write(marks, edit) {
  for (const [cell, digit, notes] of edit) [marks.digits[cell], marks.notes[cell]] = [digit, notes];
}

/**
 * Makes a move in `marks`.
 * @param {Puzzle} puzzle
 * @param {Marks} marks
 * @param {Move} move
 * @param {Edit[]} history
 */
function mark(puzzle, marks, move, history) {
  const { digits, notes } = marks;
  const cells = "cells" in move ? move.cells : range(digits.length);
  const empty = cells.filter((cell) => !digits[cell]);
  switch (move.type) {
    case "digit":
      return enter(puzzle, marks, move.cell, move.digit, move.tidy);
    case "note": {
      const note = bit(move.digit);
      const allHaveIt = empty.every((cell) => notes[cell] & note);
      return empty.forEach((cell) => (notes[cell] = allHaveIt ? notes[cell] & ~note : notes[cell] | note));
    }
    case "erase":
    case "restart":
      return write(
        marks,
        cells.map((cell) => [cell, puzzle.givens[cell], 0]),
      );
    case "candidates":
      for (const cell of empty) {
        const seen = puzzle.peers[cell].filter((peer) => digits[peer]);
        notes[cell] = seen.reduce((left, peer) => left & ~bit(digits[peer]), (1 << puzzle.size) - 1);
      }
      return;
    case "steps":
      for (const step of move.steps) {
        for (const cell of empty.filter((cell) => step.strikes[cell]))
          notes[cell] = step.candidates[cell] & ~step.strikes[cell];
        if (step.place) enter(puzzle, marks, ...step.place, true);
      }
      return;
    case "rewind":
      for (let depth = history.length; wrongCells(digits, move.solution).length; depth--) {
        // The history of a game that was left long ago is gone, and then only the wrong digits go.
        write(marks, history[depth - 1] ?? wrongCells(digits, move.solution).map((cell) => [cell, 0, 0]));
      }
  }
}

/** @type {(puzzle: Puzzle, marks: Marks, cell: number, digit: number, tidy: boolean) => void} */
function enter(puzzle, marks, cell, digit, tidy) {
  if (puzzle.givens[cell]) return;
  write(marks, [[cell, digit, 0]]);
  // A digit in conflict is probably a slip, and should not cost the player any notes.
  if (tidy && !conflicts(puzzle, marks.digits).includes(cell)) {
    for (const peer of puzzle.peers[cell]) marks.notes[peer] &= ~bit(digit);
  }
}
