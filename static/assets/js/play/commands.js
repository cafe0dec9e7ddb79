// What each button and key does.

/** @import {Move} from "../types.js" */
/** @import {Table} from "./screen.js" */
/** @import {Ask} from "./solver.js" */
import { freshPractice, linkTo } from "./catalogue.js";
import { pressHint, telling, turnTo } from "./guide.js";
import { wrongCells } from "./moves.js";
import { game } from "./page.js";
import { cellNames } from "./sentence.js";
import { settings } from "./storage.js";

/** @type {(table: Table, move: Move) => void} */
function edit(table, move) {
  table.session.move(move);
  table.guide = {};
}

/**
 * Commands that change the board. They do nothing while it is paused, solved or being explained.
 * @type {Record<string, (table: Table, digit: number) => void>}
 */
export const EDITS = {
  digit(table, digit) {
    const [cell, another] = table.board.selected;
    if (table.takesNotes || another !== undefined) EDITS.note(table, digit);
    else edit(table, { type: "digit", cell, digit, tidy: settings().tidyNotes });
  },
  note: (table, digit) => edit(table, { type: "note", cells: [...table.board.selected], digit }),
  pad(table, digit) {
    if (settings().digitFirst && table.board.selected.size === 1)
      table.armed = table.armed === digit ? 0 : digit;
    else EDITS.digit(table, digit);
  },
  tap(table) {
    const { armed, board, session } = table;
    if (!armed || !settings().digitFirst || table.selectsSeveral || board.selected.size > 1) return;
    EDITS[session.digits[board.cursor] === armed ? "erase" : "digit"](table, armed);
  },
  erase: (table) => edit(table, { type: "erase", cells: [...table.board.selected] }),
  undo: (table) => edit(table, { type: "undo" }),
  redo: (table) => edit(table, { type: "redo" }),
  candidates: (table) => edit(table, { type: "candidates" }),
};

/**
 * Commands that need the solver as well.
 * @type {Record<string, (table: Table, ask: Ask) => void>}
 */
export const AIDS = {
  hint(table, ask) {
    table.guide = pressHint(table.guide, table.session, ask);
  },
  check(table) {
    const { session } = table;
    session.update((save) => ({ checks: save.checks + 1 }));
    const wrong = wrongCells(session.digits, session.solution);
    const values = {
      cells: cellNames(wrong, session.puzzle),
      count: session.digits.filter((digit) => !digit).length,
    };
    table.guide = { wrong, ...telling(wrong.length ? "check_wrong" : "check_right", values) };
  },
  reveal(table) {
    const {
      session,
      board: { cursor: cell },
    } = table;
    const digit = session.solution[cell];
    const isNeeded = session.digits[cell] !== digit;
    if (isNeeded) {
      session.update(() => ({ assisted: true }));
      edit(table, { type: "digit", cell, digit, tidy: settings().tidyNotes });
    }
    table.guide = telling(isNeeded ? "revealed" : "reveal_needs_cell", {
      cell: cellNames([cell], session.puzzle),
      digit,
    });
  },
  rewind(table) {
    table.session.update((save) => ({ checks: save.checks + 1 }));
    edit(table, { type: "rewind", solution: table.session.solution });
    table.guide = telling("rewound");
  },
};

/**
 * Commands that work at any time.
 * @type {Record<string, (table: Table) => unknown>}
 */
export const OTHERS = {
  notes: (table) => (table.takesNotes = !table.takesNotes),
  select(table) {
    table.selectsSeveral = !table.selectsSeveral;
    table.board.select(table.board.cursor);
  },
  pause(table) {
    table.session.isPaused = !table.session.isPaused && !table.session.result;
    table.guide = {};
    table.session.update();
  },
  restart(table) {
    table.session.isPaused = false;
    if (table.session.result) table.session.replay();
    edit(table, { type: "restart" });
    if (table.session.save.undo.length) table.guide = telling("restarted");
  },
  previous: (table) => (table.guide = turnTo(table.guide, (table.guide.index ?? 0) - 1, table.session)),
  next: (table) => (table.guide = turnTo(table.guide, (table.guide.index ?? 0) + 1, table.session)),
  new({ session: { choice } }) {
    const fresh = freshPractice(choice.level || game.levels[0].id, choice.number);
    if (fresh) location.hash = `${linkTo(fresh)}&again`;
  },
};
