// The board as an ARIA grid: its cells, what they show, and which are selected.

/** @import {Marks, Puzzle, Step} from "../types.js" */
import { element, say, set } from "./page.js";
import { bit, digitsIn, place, range } from "./puzzle.js";

/**
 * @typedef {object} Emphasis
 * @property {number[]} [conflicts]
 * @property {number[]} [wrong]
 * @property {boolean} [highlight] Tint the cursor's houses, and the twins of its digit.
 * @property {number} [twin] The digit to tint, if not the cursor's.
 * @property {Step} [step]
 */

export class Board {
  /** The one cell that Tab reaches. */
  cursor = 0;
  /** @type {Set<number>} */
  selected = new Set();
  /** What each cell last showed, so that only changes touch the page. @type {string[]} */
  #shown = [];

  /**
   * @param {HTMLElement} grid
   * @param {Puzzle} puzzle
   */
  constructor(grid, puzzle) {
    const { size, givens, cages } = puzzle;
    this.grid = grid;
    this.puzzle = puzzle;
    this.cells = givens.map((given) =>
      element("div", { role: "gridcell", "aria-readonly": given ? true : undefined }),
    );
    this.cells.forEach((target, cell) =>
      target.style.setProperty("--wave", `${Math.floor(cell / size) + (cell % size)}`),
    );
    this.select(Math.max(givens.indexOf(0), 0));
    const rows = range(size).map((row) =>
      element("div", { role: "row" }, ...this.cells.slice(row * size, (row + 1) * size)),
    );
    grid.replaceChildren(...rows);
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
    this.selected.add((this.cursor = cell));
  }

  /** @param {Marks & Emphasis} view */
  draw({ digits, notes, conflicts = [], wrong = [], highlight, twin, step }) {
    const { size, givens, peers, cages, regions } = this.puzzle;
    const marked = step && markedBy(step, this.puzzle);
    const twinDigit = step ? step.place?.[1] : (twin ?? (highlight ? digits[this.cursor] : 0));
    this.cells.forEach((target, cell) => {
      const digit = digits[cell];
      const isPattern = marked?.pattern.includes(cell);
      const struck = step?.strikes[cell] ?? 0;
      const noted = digit ? 0 : step && (isPattern || struck) ? step.candidates[cell] : notes[cell];
      const stressed = isPattern ? step?.facts.digits[1] : twinDigit && bit(twinDigit);
      const states = {
        house: marked ? marked.area.includes(cell) : highlight && peers[this.cursor].includes(cell),
        twin: digit && digit === twinDigit,
        selected: !step && this.selected.has(cell),
        target: struck,
        pattern: isPattern,
        conflict: conflicts.includes(cell),
        wrong: wrong.includes(cell),
      };
      const [row, column] = place(cell, size);
      const cage = cages[regions[cell]];
      const about = [
        digit || say("empty"),
        givens[cell] && say("given"),
        noted && say("notes", { digits: digitsIn(noted).join(" ") }),
        cage?.sign && say("cage_name", { clue: cage.target + cage.sign }),
        states.conflict && say("conflict"),
        states.wrong && say("wrong"),
      ];
      set(target, {
        class: Object.entries(states)
          .flatMap(([name, isOn]) => (isOn ? name : []))
          .join(" "),
        tabindex: cell === this.cursor ? 0 : -1,
        "aria-selected": this.selected.has(cell),
        "aria-label": say("cell", { row: row + 1, column: column + 1 }) + about.filter(Boolean).join(", "),
      });

      const content = `${[digit, noted, struck, noted & (stressed ?? 0)]}`;
      if (this.#shown[cell] === content) return;
      this.#shown[cell] = content;
      const note = (/** @type {number} */ value) => {
        const kind = struck & bit(value) ? "struck" : (stressed ?? 0) & bit(value) ? "stressed" : undefined;
        return element("i", { class: kind }, noted & bit(value) ? `${value} ` : "");
      };
      // The text reads as the cell's name does, for those who control the page by voice.
      target.replaceChildren(
        noted
          ? element("span", { class: "notes" }, ...digitsIn((1 << size) - 1).map(note))
          : element("b", {}, `${digit || ""}`),
        ...(cage?.sign && cage.cells[0] === cell ? [" ", clue(cage.target, cage.sign)] : []),
      );
    });
  }
}

/** @type {(target: number, sign: string) => HTMLElement} */
function clue(target, sign) {
  const made = element("span", { class: "clue" }, `${target}`, element("span", { "data-sign": sign }, sign));
  made.style.setProperty("--figures", `${`${target}`.length}`);
  return made;
}

/**
 * The cells of a step's pattern, and of the houses and cage that it is found in.
 * @type {(step: Step, puzzle: Puzzle) => {pattern: number[], area: number[]}}
 */
function markedBy({ facts }, { size, regions }) {
  const area = range(size * size).filter((cell) => {
    const [row, column] = place(cell, size);
    // Houses are numbered with the nine boxes first, then the rows, then the columns.
    const houses = [Math.min(regions[cell], 8), 9 + row, 18 + column];
    return regions[cell] === facts.cage?.[1] || houses.some((house) => facts.houses[1].includes(house));
  });
  return { pattern: facts.cells[1], area };
}

/**
 * One path round every box or cage, so that the corners join cleanly.
 * @param {Puzzle} puzzle
 */
function outlines({ size, regions }) {
  const walls = regions.map((region, cell) => {
    const [row, column] = place(cell, size);
    const above = row && regions[cell - size] !== region ? `M${column} ${row}h1` : "";
    return above + (column && regions[cell - 1] !== region ? `M${column} ${row}v1` : "");
  });
  return `M0 0H${size}V${size}H0z${walls.join("")}`;
}
