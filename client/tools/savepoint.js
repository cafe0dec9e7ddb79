// A position to come back to. It is kept in layers of its own, so that undo and saves treat it as they do the rest.

/** @import {LayerName, Layers} from "../board/layers.js" */
/** @import {Move, Puzzle} from "../types.js" */
import { LAYERS } from "../board/layers.js";

/** What each of them holds, the lowest place first. @type {[LayerName, LayerName[]][]} */
const PACKS = [
  ["savedWriting", ["digits", "notes", "removed", "struck", "corners"]],
  ["savedColours", ["colours", "noteColours"]],
  ["savedCrossed", ["crossed"]],
  ["savedCleared", ["clearedNotes", "clearedCorners"]],
];

export const SAVEPOINT_LAYERS = PACKS.map(([saved]) => saved);

/**
 * Every cell's number is 1 more than what it packs, so that 0 can mean that there is no savepoint.
 * @type {(puzzle: Puzzle, layers: Layers, names: LayerName[], cell: number) => number}
 */
const pack = ({ size }, layers, names, cell) =>
  1 + names.reduceRight((rest, name) => rest * LAYERS[name].limit(size) + layers[name][cell], 0);

/** @param {Layers} layers */
export const hasSavepoint = ({ savedWriting }) => savedWriting.every(Boolean);

/**
 * A stored savepoint may have 0 for a layer that it lacks, which is read as empty.
 * @type {(puzzle: Puzzle, layers: Layers) => boolean}
 */
export const isAtSavepoint = (puzzle, layers) =>
  PACKS.every(([saved, names]) =>
    layers[saved].every((packed, cell) => Math.max(packed, 1) === pack(puzzle, layers, names, cell)),
  );

/**
 * Whether a cell's digit has been entered since the savepoint.
 * @type {(puzzle: Puzzle, layers: Layers, cell: number) => boolean}
 */
export function isSinceSavepoint({ size }, { digits, savedWriting }, cell) {
  const savedDigit = (savedWriting[cell] - 1) % LAYERS.digits.limit(size);
  return savedWriting[cell] > 0 && digits[cell] > 0 && digits[cell] !== savedDigit;
}

/** @type {(puzzle: Puzzle) => Move} */
export const makeSavepoint = (puzzle) => ({
  type: "custom",
  make(layers) {
    for (const [saved, names] of PACKS)
      layers[saved] = layers.digits.map((_, cell) => pack(puzzle, layers, names, cell));
  },
});

/**
 * The savepoint stays, for the next branch.
 * @type {(puzzle: Puzzle) => Move}
 */
export const returnToSavepoint = ({ size, givens }) => ({
  type: "custom",
  make(layers) {
    if (!hasSavepoint(layers)) return;
    givens.forEach((given, cell) => {
      for (const [saved, names] of PACKS) {
        let rest = Math.max(layers[saved][cell] - 1, 0);
        for (const name of names) {
          const limit = LAYERS[name].limit(size);
          layers[name][cell] = rest % limit;
          rest = Math.floor(rest / limit);
        }
      }
      // A damaged savepoint must not spoil the save.
      if (given) layers.digits[cell] = given;
    });
  },
});
