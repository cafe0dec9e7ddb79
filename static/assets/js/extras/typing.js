// The grid that a puzzle's givens are typed into. It is stored as a game with no givens would be.

/** @import {Game, Move, State} from "../types.js" */
import { Board } from "../play/board.js";
import { listen } from "../play/input.js";
import { play, refill, start } from "../play/moves.js";
import { drawPad } from "../play/pad.js";
import { part, set } from "../play/page.js";
import { conflicts, parsePuzzle } from "../play/puzzle.js";
import { read, saveFrom, write } from "../play/storage.js";

const STEPS_OF_UNDO = 200;
const KEYS = { 0: "blank", ".": "blank", " ": "blank", backspace: "back" };

/** @type {(game: Game, empty: string, check: (text: string) => void) => void} */
export function startTyping(game, empty, check) {
  const puzzle = parsePuzzle(game, empty);
  const lastCell = puzzle.givens.length - 1;
  const board = new Board(part("board"), puzzle);
  /** @type {() => State} */
  const stored = () => saveFrom(game, read(game, "typed")) ?? start(puzzle);

  /** @param {Move} move */
  function make(move) {
    const state = play(puzzle, stored(), move);
    const tally = { ms: 0, hints: 0, checks: 0, played: 0 };
    write(game, "typed", { ...state, ...tally, puzzle: puzzle.text, undo: state.undo.slice(-STEPS_OF_UNDO) });
    part("status").replaceChildren();
  }

  /** @param {number} by */
  function advance(by) {
    const hadFocus = part("board").contains(document.activeElement);
    board.select(Math.min(Math.max(board.cursor + by, 0), lastCell));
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
    check: () => check(stored().digits.join("")),
  };

  function draw() {
    const { digits, notes, undo } = stored();
    board.draw({ digits, notes, conflicts: conflicts(puzzle, digits), highlight: true });
    drawPad(puzzle.size, digits);
    set(part("undo"), { "aria-disabled": !undo.length });
  }

  // "Edit the givens" on the game page leads here.
  const [, givens] = /^#puzzle=(\d+)$/.exec(location.hash) ?? [];
  if (givens?.length === puzzle.givens.length) {
    make({
      type: "custom",
      make: (layers) => [...givens].forEach((given, cell) => refill(layers, cell, +given)),
    });
    history.replaceState(null, "", location.pathname + location.search);
    part("table").scrollIntoView();
  }
  // Typing goes on where it stopped.
  board.select(Math.min(stored().digits.findLastIndex(Boolean) + 1, lastCell));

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
