// A pasted puzzle that no grid can edit, drawn with its rules. It loads with the first such puzzle.

/** @import {Game, Puzzle} from "../types.js" */
/** @import {Overlay} from "./draft-board.js" */
import { Board } from "../board/board.js";
import { drawCell } from "../board/cell.js";
import { addMarkings } from "../board/markings.js";
import { itemFor } from "../game/rule-guide.js";
import { say } from "../language/words.js";
import { element, set } from "../site/dom.js";

export class PastedBoard {
  #board;
  #digits;

  /**
   * @param {Game} game
   * @param {Puzzle} puzzle
   * @param {number[]} [digits] Those of a game in progress.
   */
  constructor(game, puzzle, digits = puzzle.givens) {
    const grid = element("div", { class: "board", "data-name": game.name, "aria-readonly": true });
    this.#board = new Board(grid, puzzle);
    this.#board.selected.clear();
    this.#digits = digits;
    addMarkings(this.#board);
    this.frame = element("div", { class: "frame" }, grid);
    const items = (puzzle.statements ?? []).map((statement) => itemFor(statement, puzzle));
    this.rules = items.length
      ? element("ul", { class: "rule-list", role: "list", "aria-label": say("rule_guide.heading") }, ...items)
      : undefined;
    this.show({});
  }

  /** @param {Overlay} overlay */
  show({ solution, differing = [], wrong, conflicts = [] }) {
    const board = this.#board;
    board.draw({
      digits: solution ?? this.#digits,
      notes: this.#digits.map(() => 0),
      conflicts,
      wrong,
      numbered: !!wrong || differing.length + conflicts.length > 0,
      painter: {
        additionsTo: (cell) => differing.includes(cell),
        drawCell(target, cell, puzzle, content) {
          const spoken = differing.includes(cell) ? ["own.cell_differs"] : [];
          drawCell(target, cell, puzzle, { ...content, flags: [...content.flags, ...spoken] });
        },
      },
    });
    board.cells.forEach((target, cell) => {
      const mark = differing.includes(cell) ? "differs" : conflicts.includes(cell) ? "suspect" : undefined;
      // No key does anything here.
      set(target, { "data-mark": mark, tabindex: undefined });
    });
  }
}
