// The lines of a board, as SVG.

/** @import {Puzzle, Shape} from "../types.js" */

/**
 * The markup of an `<svg>` that covers the board.
 * @type {(puzzle: Puzzle, shapes: Shape[], more: string) => string}
 */
export function svgOf({ size, unit }, shapes, more) {
  const paths = shapes.map(({ ink, path }) => `<path class="${ink}" d="${path}"/>`).join("");
  return `<svg viewBox="0 0 ${size * unit} ${size * unit}" aria-hidden="true">${paths}${more}</svg>`;
}
