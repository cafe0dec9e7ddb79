// A second statement of what each move does, and random moves to try on it.

import { randomFrom } from "./random.js";

const unwritten = () => ({
  digit: 0,
  notes: "",
  removed: "",
  corners: "",
  noteColours: {},
  cleared: { notes: "", corners: "" },
});
/** Several times quicker than `structuredClone`. */
const copied = (value) => JSON.parse(JSON.stringify(value));
const toggled = (list, member) =>
  list.includes(member) ? list.replace(member, "") : [...list, member].sort().join("");

const added = (list, member) => (list.includes(member) ? list : toggled(list, member));

/** The rules, written as plainly as possible: every position is kept whole, in a list. */
export class Model {
  /** `box` is its height and width. With boxes, a cage forbids repeats. */
  constructor({ givens, cages, box }) {
    Object.assign(this, { givens, cages, box, size: Math.sqrt(givens.length), at: 0 });
    const cells = givens.map((digit) => ({ ...unwritten(), digit, colours: "" }));
    this.history = [{ cells, savepoint: undefined }];
  }

  get shown() {
    return this.cells.map(({ digit, notes }) => `${digit}/${notes}`).join();
  }

  get cells() {
    return this.history[this.at].cells;
  }

  get hasSavepoint() {
    return !!this.history[this.at].savepoint;
  }

  sees(a, b) {
    const [row, column] = [(cell) => Math.floor(cell / this.size), (cell) => cell % this.size];
    const box = (cell) => `${Math.floor(row(cell) / this.box[0])},${Math.floor(column(cell) / this.box[1])}`;
    const cage = (cell) => this.cages.findIndex(({ cells }) => cells.includes(cell));
    const groups = [
      row,
      column,
      ...(this.box ? [box] : []),
      ...(this.box && this.cages.length ? [cage] : []),
    ];
    return a !== b && groups.some((group) => group(a) === group(b));
  }

  isInConflict(board, cell) {
    if (board.some((other, index) => this.sees(cell, index) && other.digit === board[cell].digit))
      return true;
    const cage = this.cages.find(({ cells }) => cells.includes(cell));
    const values = cage?.cells.map((each) => board[each].digit) ?? [0];
    const [low, high] = [Math.min(...values), Math.max(...values)];
    const made = {
      "+": values.reduce((a, b) => a + b),
      "×": values.reduce((a, b) => a * b),
      "−": high - low,
      "÷": high / low,
    };
    const hidden = values.length === 2 ? "+−×÷" : "+×";
    return (
      low > 0 && ![...(cage.sign === "?" ? hidden : cage.sign)].some((sign) => made[sign] === cage.target)
    );
  }

  apply({ kind, cell, digit, colour }) {
    if (kind === "undo") return void (this.at = Math.max(this.at - 1, 0));
    if (kind === "redo") return void (this.at = Math.min(this.at + 1, this.history.length - 1));
    let { cells: board, savepoint } = copied(this.history[kind === "restart" ? 0 : this.at]);
    const target = board[cell];
    let wrote;
    if (kind === "erase" && !this.givens[cell]) Object.assign(target, unwritten());
    if (kind === "note" && !target.digit) {
      const [from, to] = target.notes.includes(digit) ? ["notes", "removed"] : ["removed", "notes"];
      target[from] = target[from].replace(digit, "");
      target[to] = added(target[to], digit);
      const isSlip = to === "removed" && this.history[this.at].wrote === `${digit} in ${cell}`;
      if (isSlip) board = copied(this.history[this.at - 1].cells);
      if (to === "notes") wrote = `${digit} in ${cell}`;
    }
    if (kind === "digit" && !this.givens[cell]) {
      Object.assign(target, unwritten(), { digit });
      const peers = this.isInConflict(board, cell) ? [] : board.filter((_, index) => this.sees(cell, index));
      for (const peer of peers) {
        for (const list of ["notes", "corners"].filter((list) => peer[list].includes(digit))) {
          peer[list] = peer[list].replace(digit, "");
          peer.cleared[list] = added(peer.cleared[list], digit);
        }
      }
    }
    if (kind === "corner" && !target.digit) target.corners = toggled(target.corners, digit);
    if (kind === "colour") target.colours = toggled(target.colours, colour);
    if (kind === "noteColour" && (target.notes + target.corners).includes(digit))
      target.noteColours[digit] = target.noteColours[digit] === colour ? 0 : colour;
    for (const [index, each] of board.entries()) {
      for (const list of ["notes", "corners"]) {
        for (const note of each.cleared[list]) {
          if (board.some((other, at) => other.digit === +note && this.sees(index, at))) continue;
          each.cleared[list] = each.cleared[list].replace(note, "");
          if (list === "corners" || !each.removed.includes(note)) each[list] = added(each[list], note);
        }
      }
      const notes = each.notes + each.corners + each.cleared.notes + each.cleared.corners;
      const isKept = ([note, colour]) => colour && notes.includes(note);
      each.noteColours = Object.fromEntries(Object.entries(each.noteColours).filter(isKept));
    }
    if (kind === "save") savepoint = copied(board);
    if (kind === "return") board = savepoint ?? board;
    if (kind === "drop") savepoint = undefined;
    const next = { cells: board, savepoint };
    if (JSON.stringify(next) !== JSON.stringify({ ...this.history[this.at], wrote: undefined }))
      this.history.splice(++this.at, Infinity, { ...next, wrote });
  }
}

/** How often each kind of move is made. */
const PLAIN_SHARES = { digit: 20, note: 35, erase: 10, undo: 22, redo: 12, restart: 1 };
export const SHARES_WITH_TOOLS = {
  ...PLAIN_SHARES,
  corner: 35,
  colour: 10,
  noteColour: 60,
  save: 3,
  return: 3,
  drop: 1,
};

export function randomMoves(seed, size, length, shares = PLAIN_SHARES) {
  const random = randomFrom(seed);
  const kinds = Object.entries(shares).flatMap(([kind, share]) => Array(share).fill(kind));
  return Array.from({ length }, () => ({
    kind: kinds[random(kinds.length)],
    cell: random(size ** 2),
    digit: 1 + random(size),
    colour: 1 + random(6),
  }));
}

const cage = (sign, target, ...cells) => ({ sign, target, cells });
const CAGES = [
  cage("×", 4, 0, 1),
  cage("×", 4, 2, 6, 5),
  cage("−", 1, 3, 7),
  cage("+", 5, 4, 8),
  cage("−", 1, 9, 10),
  cage("+", 7, 11, 14, 15),
  cage("−", 2, 12, 13),
];

const SUDOKU = "8......2....8.2..69.....84...1.5..7.4.......2.7..1.3...63.....51..4.6....4......8";

const SMALL_SUDOKU = ".23.....61.....56.....313....564....";
const givensOf = (text) => [...text].map((given) => +given || 0);

/** Its cells 6 and 9 share a cage, and no house. */
const KILLER = "2x2k:p,a__a___a__a_a__ba,3a3_5_5_7d5_5_7c";
const KILLER_CAGES = [
  cage("+", 3, 0, 1),
  cage("+", 3, 2),
  cage("+", 5, 3, 7),
  cage("+", 5, 4, 8),
  cage("+", 7, 5, 6, 9),
  cage("+", 5, 10, 14),
  cage("+", 5, 11, 15),
  cage("+", 7, 12, 13),
];

/** A puzzle of each kind, with its givens and cages written out for the model. */
export const EXAMPLES = [
  { name: "sudoku", game: "sudoku", text: SUDOKU, givens: givensOf(SUDOKU), cages: [], box: [3, 3] },
  {
    name: "calcudoku",
    game: "calcudoku",
    text: "4:a__a_a4_3a_aa,m4m4s1a5s1a7s2",
    givens: Array(16).fill(0),
    cages: CAGES,
  },
  {
    name: "6×6 sudoku",
    game: "sudoku",
    text: SMALL_SUDOKU,
    givens: givensOf(SMALL_SUDOKU),
    cages: [],
    box: [2, 3],
  },
  {
    name: "hidden operations",
    game: "calcudoku",
    text: "4:a__a_a4_3a_aa,u4u4u1u5u1u7u2",
    givens: Array(16).fill(0),
    cages: CAGES.map((each) => ({ ...each, sign: "?" })),
  },
  {
    name: "killer",
    game: "killer",
    text: KILLER,
    givens: Array(16).fill(0),
    cages: KILLER_CAGES,
    box: [2, 2],
  },
];
