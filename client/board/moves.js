// The game itself: a pure function from a state and a move to a state, for every game.

/** @import {Edit, Move, Puzzle, State} from "../types.js" */
/** @import {Layers} from "./layers.js" */
import { bit, range } from "./digits.js";
import { LAYER_NAMES, WRITTEN, colourMask, fingerprintOf, layersFrom } from "./layers.js";
import { blockedByEntries, conflicts, legal } from "./puzzle.js";

/** @type {(layers: Layers) => Layers} */
export const copyOf = (layers) => layersFrom((name) => [...layers[name]]);

/** @type {(puzzle: Puzzle) => State} */
export function start({ givens }) {
  return { ...layersFrom(() => givens.map(() => 0)), digits: [...givens], undo: [], redo: [] };
}

/**
 * A move that changes nothing returns the same state. Any other is one step of undo.
 * @param {Puzzle} puzzle
 * @param {State} state
 * @param {Move} move
 * @returns {State}
 */
export function play(puzzle, state, move) {
  const layers = copyOf(state);
  const { undo, redo } = state;
  if (move.type === "undo" || move.type === "redo") applyEdit(layers, state[move.type].at(-1) ?? []);
  else apply(puzzle, layers, move, undo);
  returnClearedNotes(puzzle, layers);
  dropStrayColours(puzzle, layers);

  const changed = range(layers.digits.length).filter((cell) =>
    LAYER_NAMES.some((name) => layers[name][cell] !== state[name][cell]),
  );
  if (!changed.length) return state;
  const wayBack = editOf(state, changed);
  if (move.type === "undo") return { ...layers, undo: undo.slice(0, -1), redo: [...redo, wayBack] };
  return { ...layers, undo: [...undo, wayBack], redo: move.type === "redo" ? redo.slice(0, -1) : [] };
}

/**
 * Most games use few of the layers, so the zeros after a cell's digit and notes are left off.
 * @type {(layers: Layers, cells: number[]) => Edit}
 */
const editOf = (layers, cells) =>
  cells.map((cell) => {
    const values = LAYER_NAMES.map((name) => layers[name][cell]);
    return [cell, ...values.slice(0, Math.max(values.findLastIndex(Boolean) + 1, 2))];
  });

/** @type {(position: Layers) => Move} */
export const goTo = (position) => ({
  type: "custom",
  make: (layers) => Object.assign(layers, copyOf(position)),
});

/** @type {(layers: Layers, edit: Edit) => void} */
export function applyEdit(layers, edit) {
  for (const [cell, ...values] of edit) {
    LAYER_NAMES.forEach((name, index) => (layers[name][cell] = values[index] ?? 0));
  }
}

/**
 * Replaces all that is written in a cell.
 * @type {(layers: Layers, cell: number, digit: number) => void}
 */
export function refill(layers, cell, digit) {
  for (const name of WRITTEN) layers[name][cell] = 0;
  layers.digits[cell] = digit;
}

/**
 * Notes all of a cell's candidates. Those that an entry rules out will follow if it goes.
 * @type {(puzzle: Puzzle, layers: Layers, cell: number, candidates?: number) => void}
 */
export function pencilIn(puzzle, layers, cell, candidates = legal(puzzle, layers.digits, cell)) {
  layers.notes[cell] = candidates;
  layers.clearedNotes[cell] = blockedByEntries(puzzle, layers.digits, cell) & ~layers.struck[cell];
}

/** @type {(puzzle: Puzzle, layers: Layers, cell: number) => void} */
export function restoreCandidates(puzzle, layers, cell) {
  refill(layers, cell, 0);
  pencilIn(puzzle, layers, cell);
}

/**
 * A note that is both struck and cleared is out only because of the entries in its cage. This lets those return.
 * @type {(layers: Layers, cell: number) => void}
 */
export function releaseCageNotes({ struck, clearedNotes }, cell) {
  struck[cell] &= ~clearedNotes[cell];
}

/**
 * As `refill`, for a cell whose cage may have lost notes to its entry.
 * @type {(puzzle: Puzzle, layers: Layers, cell: number, digit: number) => void}
 */
function overwrite(puzzle, layers, cell, digit) {
  if (layers.digits[cell] && layers.digits[cell] !== digit)
    puzzle.cageOf[cell]?.cells.forEach((mate) => releaseCageNotes(layers, mate));
  refill(layers, cell, digit);
}

/**
 * Every move ends with this, so it does not matter how the digit went.
 * @type {(puzzle: Puzzle, layers: Layers) => void}
 */
function returnClearedNotes(puzzle, layers) {
  const { digits, notes, removed, struck, corners, clearedNotes, clearedCorners } = layers;
  for (const cell of digits.keys()) {
    if (!clearedNotes[cell] && !clearedCorners[cell]) continue;
    const open = legal(puzzle, digits, cell);
    const returning = clearedNotes[cell] & open & ~struck[cell];
    notes[cell] |= returning & ~removed[cell];
    corners[cell] |= clearedCorners[cell] & open;
    clearedNotes[cell] &= ~returning;
    clearedCorners[cell] &= ~open;
  }
}

/**
 * A note's colour goes when the note does, unless the note may return.
 * @type {(puzzle: Puzzle, layers: Layers) => void}
 */
function dropStrayColours({ size }, { notes, corners, clearedNotes, clearedCorners, noteColours }) {
  for (const cell of noteColours.keys()) {
    const kept = notes[cell] | corners[cell] | clearedNotes[cell] | clearedCorners[cell];
    for (let digit = 1; digit <= size; digit++)
      if (!(kept & bit(digit))) noteColours[cell] &= ~colourMask(digit);
  }
}

/**
 * Makes a move in `layers`.
 * @param {Puzzle} puzzle
 * @param {Layers} layers
 * @param {Move} move
 * @param {Edit[]} history
 */
function apply(puzzle, layers, move, history) {
  const { digits, struck, corners } = layers;
  const cells = "cells" in move ? move.cells : range(digits.length);
  const empty = cells.filter((cell) => !digits[cell]);
  switch (move.type) {
    case "digit":
      return enter(puzzle, layers, move.cell, move.digit, move.tidy);
    case "note":
      return toggleNote(layers, empty, bit(move.digit), history.at(-1) ?? []);
    case "erase":
      return cells.forEach((cell) => overwrite(puzzle, layers, cell, puzzle.givens[cell]));
    case "restart":
      return applyEdit(
        layers,
        cells.map((cell) => [cell, puzzle.givens[cell]]),
      );
    case "restore":
      return empty.forEach((cell) => restoreCandidates(puzzle, layers, cell));
    case "steps":
      for (const step of move.steps) {
        for (const cell of empty.filter((cell) => step.strikes[cell])) {
          pencilIn(puzzle, layers, cell, step.candidates[cell] & ~step.strikes[cell]);
          struck[cell] |= step.strikes[cell];
          corners[cell] &= ~step.strikes[cell];
        }
        if (step.place) enter(puzzle, layers, ...step.place, move.tidy);
      }
      return;
    case "custom":
      return move.make(layers, history);
  }
}

/** @type {(puzzle: Puzzle, layers: Layers, cell: number, digit: number, tidy: boolean) => void} */
function enter(puzzle, layers, cell, digit, tidy) {
  if (puzzle.givens[cell]) return;
  overwrite(puzzle, layers, cell, digit);
  // A digit in conflict is probably a slip, and should not cost the player any notes.
  if (tidy && !conflicts(puzzle, layers.digits).includes(cell)) {
    for (const peer of puzzle.peers[cell]) {
      layers.clearedNotes[peer] |= layers.notes[peer] & bit(digit);
      layers.clearedCorners[peer] |= layers.corners[peer] & bit(digit);
      layers.notes[peer] &= ~bit(digit);
      layers.corners[peer] &= ~bit(digit);
    }
  }
}

/**
 * Writes the note in every cell or, if they all have it, removes it.
 * @type {(layers: Layers, cells: number[], note: number, lastEdit: Edit) => void}
 */
function toggleNote(layers, cells, note, lastEdit) {
  if (!cells.every((cell) => layers.notes[cell] & note)) return writeNote(layers, cells, note);
  // A note that is tapped on and straight off again was a slip, and says nothing about its digit.
  const slips = onlyWrote(lastEdit, layers, note) ? lastEdit.filter(([cell]) => cells.includes(cell)) : [];
  for (const cell of cells) {
    layers.notes[cell] &= ~note;
    layers.removed[cell] |= note;
  }
  applyEdit(layers, slips);
}

/** @type {(layers: Layers, cells: number[], note: number) => void} */
function writeNote({ notes, removed, struck }, cells, note) {
  for (const cell of cells) {
    notes[cell] |= note;
    removed[cell] &= ~note;
    struck[cell] &= ~note;
  }
}

/**
 * Whether the move that an edit takes back wrote this note, and did nothing else.
 * @type {(wayBack: Edit, layers: Layers, note: number) => boolean}
 */
function onlyWrote(wayBack, layers, note) {
  const repeated = copyOf(layers);
  applyEdit(repeated, wayBack);
  writeNote(
    repeated,
    wayBack.map(([cell]) => cell),
    note,
  );
  return fingerprintOf(repeated) === fingerprintOf(layers);
}
