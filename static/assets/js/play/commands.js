// What each button and key does, and when. Those not found here are in `extras/game.js`.

/** @import {Move} from "../types.js" */
/** @import {Table} from "./screen.js" */
/** @import {Ask} from "./solver.js" */
import { check } from "./check.js";
import { pressHint, telling } from "./guide.js";
import { part, say } from "./page.js";
import { cellNames } from "./sentence.js";
import { settings } from "./storage.js";

/** @type {(table: Table, move: Move) => void} */
function edit(table, move) {
  table.session.move(move);
  table.guide = {};
  table.board.isSpent = true;
}

/**
 * Commands for a board in play.
 * @type {Record<string, (table: Table, digit: number) => void>}
 */
export const EDITS = {
  digit(table, digit) {
    const [cell] = table.board.selected;
    if (table.takesNotes || table.board.selected.size !== 1) EDITS.note(table, digit);
    else edit(table, { type: "digit", cell, digit, tidy: settings().tidyNotes });
  },
  note(table, digit) {
    const cells = [...table.board.selected];
    if (cells.length) edit(table, { type: "note", cells, digit });
  },
  pad(table, digit) {
    if (settings().digitFirst && table.board.selected.size <= 1)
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
  notes: (table) => (table.takesNotes = !table.takesNotes),
  select(table) {
    const { board } = table;
    table.selectsSeveral = !table.selectsSeveral;
    if (table.selectsSeveral) {
      if (board.isSpent) board.selected.clear();
      table.aside = [say("select_help")];
    } else {
      board.select(board.cursor);
      board.isSpent = true;
    }
  },
  combinations(table) {
    table.showsCombinations = !table.showsCombinations;
    table.guide = {};
  },
};

/**
 * Those that need the solver as well.
 * @type {Record<string, (table: Table, ask: Ask) => void>}
 */
export const AIDS = {
  hint(table, ask) {
    table.guide = pressHint(table.guide, table.session, ask);
  },
  check(table) {
    table.session.update((save) => ({ checks: save.checks + 1 }));
    table.guide = check(table.session);
  },
  reveal(table) {
    const { session, board } = table;
    const [cell, digit] = [board.cursor, session.solution[board.cursor]];
    const isNeeded = board.selected.has(cell) && session.digits[cell] !== digit;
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
    const { session } = table;
    session.update(() => ({ assisted: true }));
    const { digits, undo } = session.save;
    edit(table, { type: "rewind", solution: session.solution });
    const count = digits.filter((digit, cell) => digit && digit !== session.digits[cell]).length;
    const message = [say("rewound"), " ", say("rewound_count", { count })];
    table.guide = session.save.undo.length > undo.length ? { message } : telling("nothing_to_rewind");
  },
};

/** @type {(table: Table, by: number) => void} */
function turn(table, by) {
  const { pages } = table.guide;
  if (pages) table.guide = pages.turn(pages.index + by);
}

/**
 * The rest. Copying and printing are here because Safari allows them only straight after a press.
 * @type {Record<string, (table: Table) => unknown>}
 */
export const OTHERS = {
  look(table) {
    if (table.guide.isWalkthrough) return;
    // Whoever picks a cell wants the pad back.
    table.isOpenedOut = false;
    if (table.showsCombinations && !table.guide.hint) table.guide = {};
  },
  pause: ({ session }) => session.update((save) => ({ paused: !save.paused })),
  restart(table) {
    const { session } = table;
    if (session.result) session.replay();
    session.update(() => ({ paused: false }));
    edit(table, { type: "restart" });
    if (session.save.undo.length) table.guide = telling("restarted");
  },
  previous: (table) => turn(table, -1),
  next: (table) => turn(table, 1),
  more(table) {
    table.isOpenedOut = !table.isOpenedOut;
    if (table.guide.step) table.opensSteps = table.isOpenedOut;
  },
  link: async (table) => (table.aside = [await copy(location.href)]),
  print: () => printBoard(false),
  print_blank: () => printBoard(true),
};

/**
 * Whether a command would do anything. The buttons of those that would not are dimmed.
 * @type {(command: string, table: Table) => boolean}
 */
export function isAvailable(command, { session, guide: { pages, isWalkthrough } }) {
  const isInPlay = !session.result && !session.isPaused && !isWalkthrough;
  switch (command) {
    case "undo":
    case "redo":
      return isInPlay && session.save[command].length > 0;
    case "previous":
      return !!pages && pages.index > pages.first && !session.isPaused;
    case "next":
      return !!pages && pages.index < pages.last && !session.isPaused;
    case "pause":
      return !session.result && !isWalkthrough;
    case "restart":
    case "walkthrough":
      return !isWalkthrough;
    default:
      return isInPlay || !(command in EDITS || command in AIDS);
  }
}

/**
 * Returns what to tell the player.
 * @param {string} text
 */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return say("record.copied");
  } catch {
    return say("record.copy_this", { text });
  }
}

/** @param {boolean} isBlank */
function printBoard(isBlank) {
  const table = part("table");
  table.toggleAttribute("data-blank", isBlank);
  addEventListener("afterprint", () => table.removeAttribute("data-blank"), { once: true });
  print();
}
