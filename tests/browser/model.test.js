import assert from "node:assert/strict";
import { test } from "node:test";
import { NOON, setUp } from "./support/player.js";

const { player } = await setUp();

function randomFrom(seed) {
  return (limit) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((seed / 2 ** 32) * limit);
  };
}

/** The rules, written as plainly as possible: every position is kept whole, in a list. */
class Model {
  constructor(givens, cages) {
    Object.assign(this, { givens, cages, size: Math.sqrt(givens.length), at: 0 });
    this.history = [givens.map((digit) => ({ digit, notes: "" }))];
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
    if (kind === "erase" && !this.givens[cell]) Object.assign(target, { digit: 0, notes: "" });
    if (kind === "note" && !target.digit) {
      target.notes = target.notes.includes(digit)
        ? target.notes.replace(digit, "")
        : [...target.notes, digit].sort().join("");
    }
    if (kind === "digit" && !this.givens[cell]) {
      Object.assign(target, { digit, notes: "" });
      const peers = this.isInConflict(board, cell) ? [] : board.filter((_, index) => this.sees(cell, index));
      for (const peer of peers) peer.notes = peer.notes.replace(digit, "");
    }
    if (JSON.stringify(board) !== JSON.stringify(this.history[this.at]))
      this.history.splice(++this.at, Infinity, board);
  }
}

/** Runs in the page: makes each move as keys and clicks, and reads the board after it. */
async function perform(moves) {
  const cells = [...document.querySelectorAll("[role=gridcell]")];
  const read = ({ ariaLabel }) =>
    `${/column \d, (\d)/.exec(ariaLabel)?.[1] ?? 0}/${/notes ([\d ]+)/.exec(ariaLabel)?.[1].replaceAll(" ", "") ?? ""}`;
  const boards = [];
  for (const { kind, cell, digit } of moves) {
    const keys = {
      digit: { key: `${digit}`, code: `Digit${digit}` },
      note: { key: "!", code: `Digit${digit}`, shiftKey: true },
      erase: { key: "Delete" },
      undo: { key: "z", ctrlKey: true },
      redo: { key: "Z", ctrlKey: true, shiftKey: true },
    };
    cells[cell].focus();
    if (kind === "restart") document.querySelector("[data-command=restart]").click();
    else cells[cell].dispatchEvent(new KeyboardEvent("keydown", { ...keys[kind], bubbles: true }));
    boards.push(cells.map(read).join());
  }
  return boards;
}

const KINDS = Object.entries({ digit: 20, note: 35, erase: 10, undo: 22, redo: 12, restart: 1 }).flatMap(
  ([kind, share]) => Array(share).fill(kind),
);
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

for (const [path, cages, seed] of [
  ["sudoku/#level=tough", [], 1],
  ["calcudoku/#puzzle=4:a__a_a4_3a_aa,m4m4s1a5s1a7s2", CAGES, 2],
]) {
  test(`2,000 random moves, undos, redos and reloads agree with a simple model: ${path.split("/")[0]}`, async (t) => {
    const you = await (await player(t, { time: NOON })).open(path);
    const random = randomFrom(seed);
    const model = new Model(
      [...(await you.digits())].map((digit) => +digit || 0),
      cages,
    );
    for (let round = 0; round < 20; round++) {
      const moves = Array.from({ length: 100 }, () => ({
        kind: KINDS[random(100)],
        cell: random(model.size ** 2),
        digit: 1 + random(model.size),
      }));
      for (const [index, board] of (await you.page.evaluate(perform, moves)).entries()) {
        model.apply(moves[index]);
        assert.equal(board, model.shown, `round ${round}, move ${index}: ${JSON.stringify(moves[index])}`);
      }
      await you.reload();
    }
  });
}
