// The grid that a puzzle's givens are typed into. Each size has a draft, stored as a game with no givens
// would be.

/** @import {Game, Move, Puzzle, State} from "../types.js" */
import { Board } from "../board/board.js";
import { listen } from "../board/input.js";
import { play, refill, start } from "../board/moves.js";
import { drawPad } from "../board/pad.js";
import { conflicts, puzzleOf } from "../board/puzzle.js";
import { say } from "../language/words.js";
import { read, saveFrom, write } from "../record/storage.js";
import { element, part, set } from "../site/dom.js";

const STEPS_OF_UNDO = 200;
const KEYS = { 0: "blank", ".": "blank", " ": "blank", backspace: "back" };

/** @type {(game: Game, check: (text: string) => void) => void} */
export function startTyping(game, check) {
  const grids = game.blanks.map((text) => puzzleOf(game, text));
  const usual = grids[grids.length - 1];
  const gridOfSize = (/** @type {unknown} */ size) => grids.find((grid) => grid.size === size);
  const sizeButtons = offerSizes(grids);
  let puzzle = usual;
  /** @type {Board} */
  let board;
  const draftName = () => (puzzle === usual ? "typed" : `typed:${puzzle.size}`);

  /** @returns {State} */
  function stored() {
    const draft = saveFrom(game, read(game, draftName()));
    return draft?.puzzle === puzzle.text ? draft : start(puzzle);
  }

  /** @param {Puzzle} grid */
  function turnTo(grid) {
    puzzle = grid;
    board = new Board(part("board"), puzzle);
    write(game, "typed:size", puzzle === usual ? undefined : puzzle.size);
    part("status").replaceChildren();
    goOnTyping();
  }

  /** @param {number} cell */
  const selectNearest = (cell) => board.select(Math.min(Math.max(cell, 0), puzzle.givens.length - 1));
  const goOnTyping = () => selectNearest(stored().digits.findLastIndex(Boolean) + 1);

  /** @param {Move} move */
  function make(move) {
    const state = play(puzzle, stored(), move);
    const tally = { ms: 0, hints: 0, checks: 0, played: 0 };
    write(game, draftName(), {
      ...state,
      ...tally,
      puzzle: puzzle.text,
      undo: state.undo.slice(-STEPS_OF_UNDO),
    });
    part("status").replaceChildren();
  }

  /** @param {number} by */
  function advance(by) {
    const hadFocus = part("board").contains(document.activeElement);
    selectNearest(board.cursor + by);
    if (hadFocus) board.cells[board.cursor].focus();
  }

  /** @param {number} digit 0 for a blank. */
  function type(digit) {
    make({ type: "digit", cell: board.cursor, digit, tidy: false });
    advance(1);
  }

  /** @type {Record<string, (digit: number) => void>} */
  const commands = {
    digit: type,
    pad: type,
    blank: () => type(0),
    erase: () => make({ type: "erase", cells: [...board.selected] }),
    back() {
      if (!stored().digits[board.cursor]) advance(-1);
      commands.erase(0);
    },
    clear() {
      make({ type: "restart" });
      board.select(0);
    },
    undo: () => make({ type: "undo" }),
    redo: () => make({ type: "redo" }),
    size(size) {
      turnTo(gridOfSize(size) ?? usual);
      draw();
      // Whoever chose it by the keyboard goes straight on to type, and Space is a blank.
      board.cells[board.cursor].focus({ preventScroll: true });
    },
    check: () => check(stored().digits.join("")),
  };

  function draw() {
    const { digits, notes, undo } = stored();
    board.draw({ digits, notes, conflicts: conflicts(puzzle, digits), highlight: true });
    drawPad(puzzle.size, digits);
    set(part("undo"), { "aria-disabled": !undo.length });
    sizeButtons.forEach((button, index) => set(button, { "aria-pressed": grids[index] === puzzle }));
  }

  // "Edit the givens" on the game page leads here.
  const [, givens = ""] = /^#puzzle=(\d+)$/.exec(location.hash) ?? [];
  const linked = gridOfSize(Math.sqrt(givens.length));
  turnTo(linked ?? gridOfSize(read(game, "typed:size")) ?? usual);
  if (linked && [...givens].every((given) => +given <= linked.size)) {
    make({
      type: "custom",
      make: (layers) => [...givens].forEach((given, cell) => refill(layers, cell, +given)),
    });
    write(game, "editing", givens.replaceAll("0", "."));
    history.replaceState(null, "", location.pathname + location.search);
    part("table").scrollIntoView();
    goOnTyping();
  }

  listen({
    board: () => board,
    keys: KEYS,
    act(command, digit) {
      commands[command]?.(digit);
      draw();
    },
  });
  for (const event of ["storage", "pageshow"]) addEventListener(event, draw);
  draw();
}

/**
 * Adds a button for each size, and returns them.
 * @param {Puzzle[]} grids
 */
function offerSizes(grids) {
  const buttons = grids.map(({ size }) =>
    element("button", { "data-command": "size", "data-digit": size }, say("own.size", { size })),
  );
  const group = part("sizes");
  set(group, { role: "group", "aria-label": say("own.sizes") });
  group.replaceChildren(...buttons);
  return buttons;
}
