// The lines that are drawn over a board's cells, as SVG paths in which a cell's side is 1.

/** @import {Candidate, Link, Puzzle} from "../types.js" */
import { place } from "./puzzle.js";

const NOTE_RADIUS = 0.17;
const MOST_BOW = 0.45;
/** How far notes keep from the edge of a cell with dashes, as a share of the clue's strip. */
const DASHED_MARGIN = 0.36;

/**
 * The share of a cell's height that is kept for a clue. Where cages are dashed the stylesheet is
 * given this, and elsewhere its own is near enough.
 * @param {number} size
 */
export const clueStrip = (size) => 0.12 + 0.02 * size;

/**
 * One path round every box or, if there are none, every cage, so that the corners join cleanly.
 * @param {Puzzle} puzzle
 */
export function outlines({ size, boxes, cages }) {
  const regions = boxes.length ? boxes : cages.map((cage) => cage.cells);
  const walls = regions.flatMap((region) =>
    region.map((cell) => {
      const [row, column] = place(cell, size);
      const above = row && !region.includes(cell - size) ? `M${column} ${row}h1` : "";
      const left = column && !region.includes(cell - 1) ? `M${column} ${row}v1` : "";
      return above + left;
    }),
  );
  return `M0 0H${size}V${size}H0z${walls.join("")}`;
}

/**
 * Notes are laid out as a box is or, where there are none, in two rows.
 * @param {Puzzle} puzzle
 */
export const notesAcross = ({ size, boxes }) => Math.ceil(boxes.length ? Math.sqrt(size) : size / 2);

/**
 * The middle of a candidate's note, in cells from the upper-left corner.
 * @type {(puzzle: Puzzle, candidate: Candidate) => [x: number, y: number]}
 */
function centreOf(puzzle, [cell, digit]) {
  const { size, cages, dashes } = puzzle;
  const [across, top] = [notesAcross(puzzle), cages.length ? clueStrip(size) : 0];
  const down = Math.ceil(size / across);
  const margin = dashes ? top * DASHED_MARGIN : 0;
  const [[row, column], [noteRow, noteColumn]] = [place(cell, size), place(digit - 1, across)];
  return [
    column + margin + ((1 - 2 * margin) * (noteColumn + 0.5)) / across,
    row + top + ((1 - top - margin) * (noteRow + 0.5)) / down,
  ];
}

/**
 * One path for all the links of a kind. Each stops short of its two notes, and bows to its left, so
 * that two along one line do not hide each other.
 * @type {(puzzle: Puzzle, links: Link[], kind: Link["kind"]) => string}
 */
export function linkLines(puzzle, links, kind) {
  const lines = links
    .filter((link) => link.kind === kind)
    .map(({ from, to }) => {
      const [[x, y], [endX, endY]] = [centreOf(puzzle, from), centreOf(puzzle, to)];
      const [across, down] = [endX - x, endY - y];
      const length = Math.hypot(across, down);
      const [gap, bow] = [Math.min(NOTE_RADIUS / length, 1 / 3), Math.min(MOST_BOW / length, 1 / 6)];
      /** @type {(share: number, aside?: number) => string} */
      const along = (share, aside = 0) =>
        `${x + across * share + down * aside} ${y + down * share - across * aside}`;
      return `M${along(gap)}Q${along(1 / 2, bow)} ${along(1 - gap)}`;
    });
  return lines.join("");
}
