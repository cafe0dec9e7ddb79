// The digits and notes that a step is drawn on.

/** @import {Puzzle, Shown, State, Step} from "../types.js" */
import { play } from "../board/moves.js";

/**
 * The board on which one of a hint's steps is taken. It has every candidate in the cells that the
 * step reads, and elsewhere no note that is not a candidate by then.
 * @type {(puzzle: Puzzle, state: State, steps: Step[], index: number) => Shown}
 */
export function boardOfStep(puzzle, state, steps, index) {
  const { digits, candidates, scope } = steps[index];
  const { notes } = play(puzzle, state, { type: "steps", steps: steps.slice(0, index), tidy: true });
  return { digits, notes: candidates.map((own, cell) => (scope.includes(cell) ? own : own & notes[cell])) };
}
