// Which of a cage's combinations the player has crossed off. `docs/saves.md` has the format.

/** @import {Layers} from "../board/layers.js" */
/** @import {Cage, Move} from "../types.js" */
import { CROSSED_BITS } from "../board/layers.js";

/**
 * How many combinations a cage can keep track of, which is more than the solver lists for one of its size.
 * @param {Cage} cage
 */
export const capacityOf = ({ cells }) => cells.length * CROSSED_BITS;

/**
 * The bit is given by its value, since bitwise operators reach only 32.
 * @type {(cage: Cage, index: number) => [cell: number, value: number]}
 */
const bitOf = ({ cells }, index) => [cells[Math.floor(index / CROSSED_BITS)], 2 ** (index % CROSSED_BITS)];

/** @type {(layers: Layers, cage: Cage, index: number) => boolean} */
export function isCrossed({ crossed }, cage, index) {
  const [cell, value] = bitOf(cage, index);
  return Math.floor(crossed[cell] / value) % 2 === 1;
}

/** @type {(cage: Cage, index: number) => Move} */
export const toggleCrossed = (cage, index) => ({
  type: "custom",
  make(layers) {
    const [cell, value] = bitOf(cage, index);
    layers.crossed[cell] += isCrossed(layers, cage, index) ? -value : value;
  },
});
