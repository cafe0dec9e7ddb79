// Draws a draft on a board. The cells stay while the cages change, since a finger may be on one.

/** @import {Cage, Game} from "../types.js" */
/** @import {DraftCage} from "./draft.js" */
/** @import {Editor} from "./editor.js" */
/** @import {CageFault, Sketch} from "./sketch.js" */
import { Board } from "../board/board.js";
import { drawCell } from "../board/cell.js";
import { svgOf } from "../board/shapes.js";
import { element, part, set } from "../site/dom.js";
import { currentCage } from "./cage-commands.js";

/**
 * What a verdict shows on the board.
 * @typedef {object} Overlay
 * @property {number[]} [solution] It takes the place of the player's digits.
 * @property {number[]} [differing] Where another solution is not the same.
 * @property {number[]} [wrong]
 * @property {number[]} [conflicts]
 */

/** Holds the lines of the draft, which are drawn again as it changes. */
const lines = element("div", { class: "lines", "aria-hidden": true });

/** @type {(game: Game, sketch: Sketch) => Board} */
export function boardFor(game, sketch) {
  const grid = part("board");
  grid.dataset.name = game.name;
  const givens = sketch.givens.map(() => 0);
  const board = new Board(grid, { ...sketch, game: game.id, text: "", givens, shapes: [], cageOf: [] });
  grid.append(lines);
  return board;
}

/**
 * A clue shows only what has been typed of it.
 * @type {(cage: Cage, typed: DraftCage | undefined, isGiven: boolean) => Cage}
 */
function asTyped(cage, typed, isGiven) {
  if (isGiven && !cage.sign) return cage;
  const target = /** @type {number} */ (cage.target || "…");
  const sign = cage.cells.length > 1 ? (typed?.sign ?? "") : "";
  return { ...cage, target, sign: "+", clue: `${target}${sign}` };
}

/** @type {(editor: Editor, sketch: Sketch, faults: CageFault[], overlay: Overlay) => void} */
export function drawDraft(editor, sketch, faults, { solution, differing = [], wrong, conflicts = [] }) {
  const { board, draft, game, mode } = editor;
  const { givens, shapes, uncaged, repeats } = sketch;
  const cages = sketch.cages.map((cage) => {
    const [first] = cage.cells;
    return asTyped(
      cage,
      draft.cages.find(({ cells }) => cells.includes(first)),
      givens[first] > 0,
    );
  });
  const cageOf = givens.map((_, cell) => cages.find(({ cells }) => cells.includes(cell)));
  board.puzzle = { ...board.puzzle, givens, cages, cageOf };
  lines.innerHTML = svgOf(board.puzzle, shapes, "");

  const isCaging = mode === "cages";
  const showsVerdict = !!(solution ?? wrong) || differing.length + conflicts.length > 0;
  const current = isCaging && !showsVerdict ? (currentCage(editor)?.cells ?? []) : [];
  set(board.grid, {
    "data-cages": game.hasCages ? "" : undefined,
    "data-dashed": shapes.some(({ ink }) => ink === "dashes") ? "" : undefined,
    "data-entering": showsVerdict ? "nothing" : mode,
  });
  /** @type {[string, number[]][]} */
  const states = [
    ["differs", differing],
    ["suspect", conflicts],
    ["current", current],
    ["free", draft.cages.length ? uncaged : []],
  ];
  const stateOf = (/** @type {number} */ cell) => states.find(([, cells]) => cells.includes(cell))?.[0];
  board.cells.forEach((target, cell) =>
    set(target, { "data-mark": stateOf(cell), "data-given": givens[cell] ? "" : undefined }),
  );
  board.draw({
    digits: solution ?? givens.map((given, cell) => given || draft.entries[cell]),
    notes: givens.map(() => 0),
    conflicts: solution ? [] : [...conflicts, ...repeats, ...faults.flatMap(({ cells }) => cells)],
    wrong,
    numbered: showsVerdict || faults.length > 0,
    painter: {
      additionsTo: (cell) => [givens[cell], cageOf[cell]?.clue, cageOf[cell]?.cells[0], stateOf(cell)],
      drawCell(target, cell, puzzle, content) {
        const state = stateOf(cell);
        const spoken = state && state !== "suspect" ? [`own.cell_${state}`] : [];
        drawCell(target, cell, puzzle, { ...content, flags: [...content.flags, ...spoken] });
      },
    },
  });
}
