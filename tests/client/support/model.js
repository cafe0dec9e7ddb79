// A second statement of what each move does, and random moves to try on it.

import { randomFrom } from "./random.js";

/** The rules, written as plainly as possible: every position is kept whole, in a list. */
export class Model {
  constructor(givens, cages) {
    Object.assign(this, { givens, cages, size: Math.sqrt(givens.length), at: 0 });
    this.history = [givens.map((digit) => ({ digit, notes: "", removed: "" }))];
  }

  get shown() {
    return this.history[this.at].map(({ digit, notes }) => `${digit}/${notes}`).join();
  }

  sees(a, b) {
    const [row, column] = [(cell) => Math.floor(cell / this.size), (cell) => cell % this.size];
    const box = (cell) => `${Math.floor(row(cell) / 3)},${Math.floor(column(cell) / 3)}`;
    return (
      a !== b && (row(a) === row(b) || column(a) === column(b) || (!this.cages.length && box(a) === box(b)))
    );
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
    return low > 0 && made[cage.sign] !== cage.target;
  }

  apply({ kind, cell, digit }) {
    if (kind === "undo") return void (this.at = Math.max(this.at - 1, 0));
    if (kind === "redo") return void (this.at = Math.min(this.at + 1, this.history.length - 1));
    let board = structuredClone(this.history[this.at]);
    const target = board[cell];
    if (kind === "restart") board = this.history[0];
    if (kind === "erase" && !this.givens[cell]) Object.assign(target, { digit: 0, notes: "", removed: "" });
    if (kind === "note" && !target.digit) {
      const [from, to] = target.notes.includes(digit) ? ["notes", "removed"] : ["removed", "notes"];
      target[from] = target[from].replace(digit, "");
      target[to] = [...target[to], digit].sort().join("");
    }
    if (kind === "digit" && !this.givens[cell]) {
      Object.assign(target, { digit, notes: "", removed: "" });
      const peers = this.isInConflict(board, cell) ? [] : board.filter((_, index) => this.sees(cell, index));
      for (const peer of peers) peer.notes = peer.notes.replace(digit, "");
    }
    if (JSON.stringify(board) !== JSON.stringify(this.history[this.at]))
      this.history.splice(++this.at, Infinity, board);
  }
}

const KINDS = Object.entries({ digit: 20, note: 35, erase: 10, undo: 22, redo: 12, restart: 1 }).flatMap(
  ([kind, share]) => Array(share).fill(kind),
);

export function randomMoves(seed, size, length) {
  const random = randomFrom(seed);
  return Array.from({ length }, () => ({
    kind: KINDS[random(100)],
    cell: random(size ** 2),
    digit: 1 + random(size),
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

/** A puzzle of each game, with its givens and cages written out for the model. */
export const EXAMPLES = [
  { game: "sudoku", text: SUDOKU, givens: [...SUDOKU].map((given) => +given || 0), cages: [] },
  { game: "calcudoku", text: "4:a__a_a4_3a_aa,m4m4s1a5s1a7s2", givens: Array(16).fill(0), cages: CAGES },
];
