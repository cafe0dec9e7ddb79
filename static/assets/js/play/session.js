// One puzzle being played: its save, its clock and its result.
//
// Storage is the truth. Every change reads the save first, so two tabs never undo each other.

/** @import {Analysis, Choice, Move, Result, Save} from "../types.js" */
import { idOf } from "./catalogue.js";
import { addDays, today, zoneOf } from "./days.js";
import { play, start } from "./moves.js";
import { game } from "./page.js";
import { conflicts, parsePuzzle } from "./puzzle.js";
import { isBegun, readResult, readSave, saves, write, writeResult } from "./storage.js";

/** A longer gap between ticks means that the computer slept. */
const LONGEST_TICK = 3000;
/** A puzzle with no move in it is saved only once it has been looked at for this long. */
const SHORTEST_SAVED_LOOK = 5000;
/** Older games keep their digits, notes and time, but only their last step of undo. */
const GAMES_WITH_HISTORY = 50;

export class Session {
  /** Set once the puzzle is solved. @type {Result | undefined} */
  result;
  /** Set once the solver has loaded. @type {Analysis | undefined} */
  analysis;
  isPaused = false;
  #unsavedMs = 0;
  /** When the clock last ticked, if it is running. @type {number | undefined} */
  #lastTick;

  /**
   * @param {Choice} choice
   * @param {string} text
   */
  constructor(choice, text) {
    this.choice = choice;
    this.id = idOf(choice);
    this.puzzle = parsePuzzle(text);
    const late = !!choice.date && choice.date < today(game);
    /** @type {Save} */
    this.unplayed = {
      puzzle: text,
      ...start(this.puzzle),
      ms: 0,
      hints: 0,
      checks: 0,
      assisted: false,
      late,
      played: 0,
    };
    this.save = this.unplayed;
    this.sync();
  }

  get solution() {
    return [...(this.analysis?.solution ?? "")].map(Number);
  }

  /** A solved game keeps no save, so its digits come from the solver. */
  get digits() {
    return this.result && this.analysis ? this.solution : this.save.digits;
  }

  get seconds() {
    return this.result?.seconds ?? Math.floor((this.save.ms + this.#unsavedMs) / 1000);
  }

  /** Takes up whatever another tab has done. */
  sync() {
    const stored = [readSave(game, this.id)].find((save) => save?.puzzle === this.puzzle.text);
    this.result = stored ? undefined : (this.result ?? readResult(game, this.id));
    this.save = stored ?? (this.result ? this.save : this.unplayed);
  }

  /** @param {boolean} isInView Whether the player can see the board from now on. */
  tick(isInView) {
    const now = performance.now();
    const gap = now - (this.#lastTick ?? now);
    if (gap < LONGEST_TICK) this.#unsavedMs += gap;
    this.#lastTick = isInView && !this.isPaused && !this.result ? now : undefined;
  }

  /** @param {Move} move */
  move(move) {
    this.update((save) => play(this.puzzle, save, move));
  }

  /**
   * Stores a change, and the time so far.
   * @param {(save: Save) => Partial<Save>} [change]
   */
  update(change = () => ({})) {
    this.sync();
    if (this.result) return;
    const ms = this.save.ms + Math.round(this.#unsavedMs);
    this.save = { ...this.save, ...change(this.save), ms, played: Date.now() };
    this.#unsavedMs = 0;
    const { digits } = this.save;
    if (digits.every(Boolean) && !conflicts(this.puzzle, digits).length) this.#finish();
    else if (isBegun(this.save) || ms >= SHORTEST_SAVED_LOOK) write(game, `game:${this.id}`, this.save);
  }

  /** Starts a solved puzzle again. Its first result stands. */
  replay() {
    write(game, `game:${this.id}`, this.unplayed);
    this.#unsavedMs = 0;
    this.sync();
  }

  /** For when the whole record has been deleted. */
  forget() {
    [this.result, this.#unsavedMs] = [undefined, 0];
    this.sync();
  }

  #finish() {
    const { ms, hints, checks, assisted } = this.save;
    // A daily begun on its own day may be finished on the next.
    const late = this.save.late || (!!this.choice.date && addDays(this.choice.date, 1) < today(game));
    const minute = Math.floor(Date.now() / 60_000);
    this.result = {
      seconds: Math.floor(ms / 1000),
      hints,
      checks,
      assisted: +assisted,
      late: +late,
      minute,
      zone: zoneOf(game),
    };
    write(game, `game:${this.id}`);
    writeResult(game, this.id, { ...(readResult(game, this.id) ?? this.result), minute });
    for (const { id, save } of saves(game).slice(GAMES_WITH_HISTORY)) {
      write(
        game,
        `game:${id}`,
        isBegun(save) ? { ...save, undo: save.undo.slice(-1), redo: save.redo.slice(-1) } : undefined,
      );
    }
  }
}
