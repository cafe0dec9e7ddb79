// One puzzle being played: its save, its clock and its result.
//
// Storage is the truth. Every change reads the save first, so two tabs never undo each other.

/** @import {Analysis, Choice, Move, Result, Save} from "../types.js" */
import { play, start } from "../board/moves.js";
import { conflicts, puzzleOf } from "../board/puzzle.js";
import { idOf } from "../record/ids.js";
import {
  isBegun,
  readResult,
  readSave,
  readShelved,
  write,
  writeResult,
  writeSave,
} from "../record/storage.js";
import { game } from "../site/data.js";
import { addDays, today, zoneOf } from "./days.js";

/** A longer gap between ticks means that the computer slept. */
const LONGEST_TICK = 3000;
/** A puzzle with no move in it is saved only once it has been looked at for this long. */
const SHORTEST_SAVED_LOOK = 5000;

export class Session {
  /** The puzzle's first result, which a replay does not change. @type {Result | undefined} */
  recorded;
  /** The same, but only while the board is solved. @type {Result | undefined} */
  result;
  /** How long a replay took, if one has just been finished. @type {number | undefined} */
  replaySeconds;
  /** Set once the solver has loaded. @type {Analysis | undefined} */
  analysis;
  /** An import has put a game of another puzzle under this one's name. */
  isDisplaced = false;
  #isStored = false;
  #unsavedMs = 0;
  /** When the clock last ticked, if it is running. @type {number | undefined} */
  #lastTick;

  /**
   * @param {Choice} choice
   * @param {string} text
   * @param {number} [effort]
   */
  constructor(choice, text, effort) {
    this.choice = choice;
    this.id = idOf(choice);
    this.puzzle = puzzleOf(game, text);
    const late = !!choice.date && choice.date < today(game);
    const flags = { assisted: false, late, paused: false, replay: false };
    const tally = { ms: 0, hints: 0, hintedRungs: [], checks: 0, played: 0 };
    /** @type {Save} */
    this.unplayed = { puzzle: text, effort, ...start(this.puzzle), ...tally, ...flags };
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

  get isPaused() {
    return this.save.paused && !this.result;
  }

  /** A daily opened on its own day may be finished on the next. */
  get isLate() {
    const { date } = this.choice;
    return this.save.late || (!!date && addDays(date, 1) < today(game));
  }

  /** Takes up whatever another tab has done. */
  sync() {
    this.recorded = readResult(game, this.id);
    let stored = readSave(game, this.id);
    const isOther = !!stored && stored.puzzle !== this.puzzle.text;
    this.isDisplaced = isOther && !this.choice.text;
    // A board that was only looked at gives way to a result.
    if (isOther || (stored && this.recorded && !isBegun(stored))) stored = undefined;
    // Time that another window has counted meanwhile is the same time.
    if (stored && stored.ms > this.save.ms)
      this.#unsavedMs = Math.max(this.#unsavedMs - (stored.ms - this.save.ms), 0);
    this.#isStored = !!stored;
    this.result = stored ? undefined : this.recorded;
    this.save = stored ?? (this.result ? this.save : this.unplayed);
  }

  /**
   * When the clock stops, its time is stored, since the page may not come back.
   * @param {boolean} isInView Whether the player can see the board from now on.
   */
  tick(isInView) {
    const now = performance.now();
    const wasRunning = this.#lastTick !== undefined;
    const gap = now - (this.#lastTick ?? now);
    if (gap < LONGEST_TICK) this.#unsavedMs += gap;
    const runs = isInView && !this.isPaused && !this.result;
    this.#lastTick = runs ? now : undefined;
    if (wasRunning && !runs) this.update();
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
    if (this.result || this.isDisplaced) return;
    const { title, ruleset } = this.choice;
    const save = { ...this.save, ...change(this.save), title, ruleset, played: Date.now() };
    save.ms += Math.round(this.#unsavedMs);
    const isGlance = !save.paused && !save.tools && !isBegun(save) && save.ms < SHORTEST_SAVED_LOOK;
    if (isGlance && !this.#isStored) return;
    this.save = save;
    this.#unsavedMs = 0;
    if (save.digits.every(Boolean) && !conflicts(this.puzzle, save.digits).length) this.#finish();
    else writeSave(game, this.id, save);
  }

  /** Starts a solved puzzle again. If a game of it was shelved, Undo leads back to that. */
  replay() {
    const shelved = readShelved(game, this.id);
    const earlier = shelved?.puzzle === this.puzzle.text ? shelved : this.unplayed;
    const restarted = play(this.puzzle, earlier, { type: "restart" });
    writeSave(game, this.id, { ...this.unplayed, ...restarted, replay: true, played: Date.now() });
    write(game, `shelved:${this.id}`);
    this.startClockAfresh();
  }

  /** For when the save has been replaced or deleted. */
  startClockAfresh() {
    this.#unsavedMs = 0;
    this.sync();
  }

  #finish() {
    const { puzzle, ms, hints, hintedRungs, checks, assisted } = this.save;
    const seconds = Math.floor(ms / 1000);
    const minute = Math.floor(Date.now() / 60_000);
    const result = { seconds, hints, checks, assisted: +assisted, late: +this.isLate, zone: zoneOf(game) };
    this.replaySeconds = this.recorded && seconds;
    write(game, `game:${this.id}`);
    writeResult(
      game,
      this.id,
      this.recorded ? { ...this.recorded, replayed: minute } : { ...result, minute },
    );
    // It waits for `record/techniques.js`, which may not load before the tab is closed.
    const time = this.recorded ? this.recorded.minute * 60_000 : Date.now();
    write(game, `finished:${this.id}`, { puzzle, hintedRungs, time, replay: !!this.recorded });
    this.sync();
  }
}
