// The board as an ARIA grid: its cells, what they show, and which are selected.

/** @import {Puzzle, Shown, Step} from "../types.js" */
import { element, set } from "../site/dom.js";
import { drawCell } from "./cell.js";
import { bit, range } from "./digits.js";
import { svgOf } from "./shapes.js";

/** What a step draws over the board: a hidden single's lines and crosses, and a chain's links. */
const STEP_INKS = ["sight", "blocked", "strong", "weak"];

/**
 * @typedef {object} Emphasis
 * @property {number[]} [conflicts]
 * @property {number[]} [wrong]
 * @property {number[]} [impossible] For each cell, the notes to mark as ruled out.
 * @property {boolean} [numbered] Number the rows and columns, for a message that names cells.
 * @property {number[]} [area] Cells to tint as a place to look.
 * @property {boolean} [highlight] Tint the cursor's houses and cage, and the twins of its digit.
 * @property {number} [twin] The digit to tint, if not the cursor's.
 * @property {Step} [step]
 * @property {Painter} [painter]
 *
 * @typedef {object} Painter Draws cells that hold more than a digit or notes in fixed places.
 * @property {(cell: number) => unknown} additionsTo It joins the cell's content as `additions`.
 * @property {typeof drawCell} drawCell
 */

export class Board {
  /** The one cell that Tab reaches. */
  cursor = 0;
  /** @type {Set<number>} */
  selected = new Set();
  /** The player did not choose the selection, or has used it. A group that is tapped out next starts afresh. */
  isSpent = true;
  /** What each cell last showed, so that only changes touch the page. @type {string[]} */
  #shown = [];
  /** One for each of `STEP_INKS`. @type {Element[]} */
  #stepPaths;
  /** The step on show. @type {Step | undefined} */
  #step;
  /** Whether the player has picked a cell since it came. Until then, a selection would look like part of it. */
  #hasPicked = false;

  /**
   * @param {HTMLElement} grid
   * @param {Puzzle} puzzle
   */
  constructor(grid, puzzle) {
    const { size, givens, cages, shapes, unit, clueStrip, notesAcross } = puzzle;
    this.puzzle = puzzle;
    this.cells = givens.map((given) =>
      element("div", { role: "gridcell", "aria-readonly": given ? true : undefined }),
    );
    this.cursor = Math.max(givens.indexOf(0), 0);
    this.selected.add(this.cursor);
    this.grid = grid;
    const rows = range(size).map((row) =>
      element("div", { role: "row" }, ...this.cells.slice(row * size, (row + 1) * size)),
    );
    grid.replaceChildren(...rows, axis("across", size), axis("down", size));
    grid.insertAdjacentHTML(
      "beforeend",
      svgOf(puzzle, shapes, STEP_INKS.map((ink) => `<path class="${ink}"/>`).join("")),
    );
    this.#stepPaths = [...grid.querySelectorAll("path")].slice(shapes.length);
    set(grid, {
      role: "grid",
      "aria-multiselectable": true,
      "aria-label": grid.dataset.name,
      "data-cages": cages.length ? "" : undefined,
      "data-dashed": shapes.some(({ ink }) => ink === "dashes") ? "" : undefined,
    });
    grid.style.setProperty("--size", `${size}`);
    grid.style.setProperty("--strip-share", `${clueStrip / unit}`);
    grid.style.setProperty("--notes-across", `${notesAcross}`);
  }

  /** @type {(cell: number, adds?: boolean) => void} */
  select(cell, adds) {
    if (!adds) this.selected.clear();
    this.selected.add(cell);
    this.cursor = cell;
    this.isSpent = false;
    this.#hasPicked = true;
  }

  /** @param {Shown & Emphasis} view */
  draw({ digits, notes, conflicts = [], wrong = [], impossible = [], step, painter, ...view }) {
    const { marks, twinDigit } = step ? { marks: step.marks, twinDigit: 0 } : this.#highlights(digits, view);
    this.grid.toggleAttribute("data-numbered", !!view.numbered);
    if (step !== this.#step) this.#drawStep(step);
    // One more tint would muddle a step's own.
    const selection = step ? (this.#hasPicked ? "picked" : "resting") : "selected";
    this.cells.forEach((target, cell) => {
      const ownMarks = marks.filter((mark) => mark.cells.includes(cell));
      const isSelected = this.selected.has(cell);
      const flags = [];
      if (conflicts.includes(cell)) flags.push("conflict");
      if (wrong.includes(cell)) flags.push("wrong");
      set(target, {
        class: [ownMarks.at(-1)?.tint, isSelected && selection, ...flags].filter(Boolean).join(" "),
        tabindex: cell === this.cursor ? 0 : -1,
        "aria-selected": isSelected,
      });

      const noted = digits[cell] ? 0 : notesWith(step, cell, notes[cell]);
      const noteClasses = range(noted ? this.puzzle.size : 0).map((index) => {
        const note = noted & bit(index + 1);
        if (note & (step?.strikes[cell] ?? 0)) return "struck";
        if (note & impossible[cell]) return "impossible";
        const mark = ownMarks.findLast((mark) => note & mark.digits);
        if (mark) return `stressed ${mark.tint}-note`;
        return note && index + 1 === twinDigit ? "stressed twin-note" : undefined;
      });
      const content = {
        digit: digits[cell],
        noted,
        impossible: noted & impossible[cell],
        noteClasses,
        flags,
        additions: painter?.additionsTo(cell),
      };
      const shown = JSON.stringify(content);
      if (this.#shown[cell] !== shown) (painter?.drawCell ?? drawCell)(target, cell, this.puzzle, content);
      this.#shown[cell] = shown;
    });
  }

  /** @param {Step} [step] */
  #drawStep(step) {
    this.#step = step;
    this.#hasPicked = false;
    const shapes = step?.links?.map(({ kind, path }) => ({ ink: kind, path })) ?? step?.blocking ?? [];
    this.#stepPaths.forEach((target, index) => {
      const own = shapes.filter(({ ink }) => ink === STEP_INKS[index]);
      set(target, { d: own.map(({ path }) => path).join("") });
    });
    this.grid.toggleAttribute("data-shapes", !!step?.lines);
    this.grid.toggleAttribute("data-blocking", !!step?.blocking);
  }

  /**
   * What to tint while no step is on show.
   * @param {number[]} digits
   * @param {Emphasis} view
   */
  #highlights(digits, { highlight, area, twin }) {
    const isLit = highlight && this.selected.size > 0;
    const twinDigit = twin ?? (isLit ? digits[this.cursor] : 0);
    const twins = range(digits.length).filter((cell) => twinDigit && digits[cell] === twinDigit);
    const cage = isLit && !area ? this.puzzle.cageOf[this.cursor] : undefined;
    const marks = [
      { tint: "house", cells: area ?? (isLit ? this.puzzle.peers[this.cursor] : []), digits: 0 },
      { tint: "caged", cells: cage?.cells ?? [], digits: 0 },
      { tint: "twin", cells: twins, digits: 0 },
    ];
    return { marks, twinDigit };
  }
}

/**
 * Beside a hidden single's lines, the only notes are its digit, and those of the cells that no line reaches.
 * @type {(step: Step | undefined, cell: number, notes: number) => number}
 */
function notesWith(step, cell, notes) {
  if (!step?.blocking || step.scope.includes(cell)) return notes;
  return step.place?.[0] === cell ? bit(step.place[1]) : 0;
}

/**
 * The numbers along one edge.
 * @type {(side: "across" | "down", size: number) => HTMLElement}
 */
function axis(side, size) {
  const numbers = range(size).map((index) => element("span", {}, `${index + 1}`));
  return element("div", { class: `axis ${side}`, "aria-hidden": true }, ...numbers);
}
