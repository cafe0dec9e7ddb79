// The board as an ARIA grid: its cells, what they show, and which are selected.

/** @import {Puzzle, Shown, Step} from "../types.js" */
import { drawCell } from "./cell.js";
import { element, set } from "./page.js";
import { bit, place, range } from "./puzzle.js";

/**
 * @typedef {object} Emphasis
 * @property {number[]} [conflicts]
 * @property {number[]} [wrong]
 * @property {number[]} [impossible] For each cell, the notes to mark as ruled out.
 * @property {boolean} [numbered] Number the rows and columns, for a message that names cells.
 * @property {number[]} [area] Cells to tint as a place to look.
 * @property {boolean} [highlight] Tint the cursor's houses, and the twins of its digit.
 * @property {number} [twin] The digit to tint, if not the cursor's.
 * @property {Step} [step]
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

  /**
   * @param {HTMLElement} grid
   * @param {Puzzle} puzzle
   */
  constructor(grid, puzzle) {
    const { size, givens, cages } = puzzle;
    this.puzzle = puzzle;
    this.cells = givens.map((given) =>
      element("div", { role: "gridcell", "aria-readonly": given ? true : undefined }),
    );
    // The finishing animation sweeps across the board from the top left.
    this.cells.forEach((target, cell) =>
      target.style.setProperty("--wave", `${Math.floor(cell / size) + (cell % size)}`),
    );
    this.cursor = Math.max(givens.indexOf(0), 0);
    this.selected.add(this.cursor);
    this.grid = grid;
    const rows = range(size).map((row) =>
      element("div", { role: "row" }, ...this.cells.slice(row * size, (row + 1) * size)),
    );
    const axis = (/** @type {string} */ side) =>
      element(
        "div",
        { class: `axis ${side}`, "aria-hidden": true },
        ...range(size).map((index) => element("span", {}, `${index + 1}`)),
      );
    grid.replaceChildren(...rows, axis("across"), axis("down"));
    grid.insertAdjacentHTML(
      "beforeend",
      `<svg viewBox="0 0 ${size} ${size}" aria-hidden="true"><path d="${outlines(puzzle)}"/></svg>`,
    );
    set(grid, {
      role: "grid",
      "aria-multiselectable": true,
      "aria-label": grid.dataset.name,
      "data-cages": cages.length ? "" : undefined,
    });
    grid.style.setProperty("--size", `${size}`);
    grid.style.setProperty("--notes-across", `${cages.length ? Math.ceil(size / 2) : 3}`);
  }

  /** @type {(cell: number, adds?: boolean) => void} */
  select(cell, adds) {
    if (!adds) this.selected.clear();
    this.selected.add(cell);
    this.cursor = cell;
    this.isSpent = false;
  }

  /** @param {Shown & Emphasis} view */
  draw({ digits, notes, conflicts = [], wrong = [], impossible = [], step, ...view }) {
    const pattern = step?.facts.cells[1] ?? [];
    const highlight = view.highlight && !step && this.selected.size > 0;
    const area = step
      ? areaOf(step, this.puzzle)
      : (view.area ?? (highlight ? this.puzzle.peers[this.cursor] : []));
    const twinDigit = step ? step.place?.[1] : (view.twin ?? (highlight ? digits[this.cursor] : 0));
    this.grid.toggleAttribute("data-numbered", !!view.numbered);
    this.cells.forEach((target, cell) => {
      const [digit, isPattern, struck] = [digits[cell], pattern.includes(cell), step?.strikes[cell] ?? 0];
      const noted = digit ? 0 : notes[cell];
      const stressed = noted & (step && isPattern ? step.facts.digits[1] : twinDigit ? bit(twinDigit) : 0);
      const isSelected = this.selected.has(cell);
      const flags = [conflicts.includes(cell) && "conflict", wrong.includes(cell) && "wrong"].flatMap(
        (flag) => flag || [],
      );
      const tints = [
        area.includes(cell) && "house",
        digit && digit === twinDigit && "twin",
        // A third tint would muddle a step's two.
        isSelected && (step ? "ringed" : "selected"),
        struck && "target",
        isPattern && "pattern",
      ];
      set(target, {
        class: [...tints, ...flags].filter(Boolean).join(" "),
        tabindex: cell === this.cursor ? 0 : -1,
        "aria-selected": isSelected,
      });
      const content = { digit, noted, struck, stressed, impossible: noted & impossible[cell], flags };
      const shown = `${Object.values(content)}`;
      if (this.#shown[cell] !== shown) drawCell(target, cell, this.puzzle, content);
      this.#shown[cell] = shown;
    });
  }
}

/**
 * The cells of the houses and the cage that a step is found in. For a cell's last candidate, its peers.
 * @type {(step: Step, puzzle: Puzzle) => number[]}
 */
export function areaOf({ facts, place: placed }, { size, regions, cages, peers }) {
  if (placed && !facts.cage && !facts.houses[1].length) return peers[placed[0]];
  return range(size * size).filter((cell) => {
    const [row, column] = place(cell, size);
    // Houses are numbered with the nine boxes first, then the rows, then the columns.
    const houses = [cages.length ? -1 : regions[cell], 9 + row, 18 + column];
    return regions[cell] === facts.cage?.[1] || houses.some((house) => facts.houses[1].includes(house));
  });
}

/**
 * One path round every box or cage, so that the corners join cleanly.
 * @param {Puzzle} puzzle
 */
export function outlines({ size, regions }) {
  const walls = regions.map((region, cell) => {
    const [row, column] = place(cell, size);
    const above = row && regions[cell - size] !== region ? `M${column} ${row}h1` : "";
    return above + (column && regions[cell - 1] !== region ? `M${column} ${row}v1` : "");
  });
  return `M0 0H${size}V${size}H0z${walls.join("")}`;
}
