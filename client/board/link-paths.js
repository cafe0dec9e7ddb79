// A step's links between candidates, as SVG paths. Lengths here are in cells.

/** @import {Candidate, Link, Puzzle} from "../types.js" */
import { place } from "./digits.js";

const NOTE_RADIUS = 0.17;
const MOST_BOW = 0.45;
/** How far notes keep from the edge of a cell with dashes, as a share of the clue's strip. */
const DASHED_MARGIN = 0.36;

/** @param {Puzzle} puzzle */
export const hasDashes = ({ shapes }) => shapes.some(({ ink }) => ink === "dashes");

/**
 * The middle of a candidate's note, where `board.css` puts it.
 * @type {(puzzle: Puzzle, candidate: Candidate) => {x: number, y: number}}
 */
function centreOf(puzzle, [cell, digit]) {
  const { size, cages, notesAcross, clueStrip, unit } = puzzle;
  const notesDown = Math.ceil(size / notesAcross);
  const top = cages.length ? clueStrip / unit : 0;
  const margin = hasDashes(puzzle) ? top * DASHED_MARGIN : 0;
  const [row, column] = place(cell, size);
  const [noteRow, noteColumn] = place(digit - 1, notesAcross);
  return {
    x: column + margin + ((1 - 2 * margin) * (noteColumn + 0.5)) / notesAcross,
    y: row + top + ((1 - top - margin) * (noteRow + 0.5)) / notesDown,
  };
}

/**
 * It stops short of its two notes, and bows to its left, so that two along one line do not hide each other.
 * @type {(puzzle: Puzzle, link: Link) => string}
 */
function curveOf(puzzle, { from, to }) {
  const start = centreOf(puzzle, from);
  const end = centreOf(puzzle, to);
  const across = end.x - start.x;
  const down = end.y - start.y;
  const length = Math.hypot(across, down);
  const gap = Math.min(NOTE_RADIUS / length, 1 / 3);
  const bow = Math.min(MOST_BOW / length, 1 / 6);
  /** @type {(share: number, aside?: number) => string} */
  function along(share, aside = 0) {
    const x = start.x + across * share + down * aside;
    const y = start.y + down * share - across * aside;
    return `${x * puzzle.unit} ${y * puzzle.unit}`;
  }
  return `M${along(gap)}Q${along(1 / 2, bow)} ${along(1 - gap)}`;
}

/**
 * One path for all the links of a kind.
 * @type {(puzzle: Puzzle, links: Link[], kind: Link["kind"]) => string}
 */
export const pathOfLinks = (puzzle, links, kind) =>
  links
    .filter((link) => link.kind === kind)
    .map((link) => curveOf(puzzle, link))
    .join("");
