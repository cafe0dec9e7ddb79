// The moves that write corner notes and colours.

/** @import {LayerName, Layers} from "../board/layers.js" */
/** @import {Move} from "../types.js" */
import { bit, digitsIn } from "../board/digits.js";
import { colourMask, colourShift } from "../board/layers.js";

/** @type {(make: (layers: Layers) => void) => Move} */
const custom = (make) => ({ type: "custom", make });

/**
 * Adds the member to the set of every cell or, if they all have it, removes it.
 * @type {(layer: number[], cells: number[], member: number) => void}
 */
function toggle(layer, cells, member) {
  const isRemoval = cells.every((cell) => layer[cell] & bit(member));
  for (const cell of cells) layer[cell] = isRemoval ? layer[cell] & ~bit(member) : layer[cell] | bit(member);
}

/** @type {(cells: number[], digit: number) => Move} */
export const toggleCorner = (cells, digit) =>
  custom(({ digits, corners }) => {
    const empty = cells.filter((cell) => !digits[cell]);
    toggle(corners, empty, digit);
  });

/** @type {(cells: number[], colour: number) => Move} */
export const toggleColour = (cells, colour) => custom(({ colours }) => toggle(colours, cells, colour));

/** @type {(noteColours: number, digit: number) => number} */
export const colourOfNote = (noteColours, digit) => (noteColours & colourMask(digit)) >> colourShift(digit);

/**
 * A note that a digit has cleared keeps its colour, unseen, for when it returns.
 * @type {(layers: Layers, cell: number) => number}
 */
export const visibleNoteColours = ({ notes, corners, noteColours }, cell) =>
  digitsIn(notes[cell] | corners[cell]).reduce((mask, digit) => mask | colourMask(digit), 0) &
  noteColours[cell];

/** @type {(layers: Layers, cells: number[], digit: number) => number[]} */
export const cellsNoting = ({ notes, corners }, cells, digit) =>
  cells.filter((cell) => (notes[cell] | corners[cell]) & bit(digit));

/**
 * A note has one colour. Cells without the note are passed over.
 * @type {(cells: number[], digit: number, colour: number) => Move}
 */
export const toggleNoteColour = (cells, digit, colour) =>
  custom((layers) => {
    const { noteColours } = layers;
    const holders = cellsNoting(layers, cells, digit);
    const isRemoval = holders.every((cell) => colourOfNote(noteColours[cell], digit) === colour);
    for (const cell of holders) {
      noteColours[cell] &= ~colourMask(digit);
      if (!isRemoval) noteColours[cell] |= colour << colourShift(digit);
    }
  });

/** @type {(cells: number[], ...names: LayerName[]) => Move} */
export const wipe = (cells, ...names) =>
  custom((layers) => {
    for (const name of names) for (const cell of cells) layers[name][cell] = 0;
  });
