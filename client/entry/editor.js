// One draft as it is being edited: its contents, its history, and where the player is in it.

/** @import {Board} from "../board/board.js" */
/** @import {Game} from "../types.js" */
/** @import {Change, Contents, Mode} from "./draft.js" */
/** @import {Rules} from "./sketch.js" */
import { readDraft, writeDraft } from "./draft.js";

const FIELDS = /** @type {const} */ (["givens", "entries", "cages"]);

export class Editor {
  /** The place in the draft of the cage that taps add cells to. @type {number | undefined} */
  shaping;
  /** The cell of the digit that was last typed, until the player picks another. @type {number | undefined} */
  lastTyped;
  /** Whether the player has picked a cell since the draft last changed. */
  hasPicked = false;

  /**
   * @param {Game} game
   * @param {Rules} rules
   * @param {Board} board
   */
  constructor(game, rules, board) {
    this.game = game;
    this.rules = rules;
    this.board = board;
    this.size = board.puzzle.size;
    this.draft = readDraft(game, this.size);
    /** @type {Mode[]} */
    this.modes = ["entries"];
    if (rules.takesGivens) this.modes.unshift("givens");
    if (game.hasCages) this.modes.unshift("cages");
    this.mode = this.modes[0];
    this.resume();
  }

  /** Goes to where the typing left off. */
  resume() {
    const last = this.draft.givens.findLastIndex(Boolean);
    this.shaping = undefined;
    this.lastTyped = this.mode === "givens" && last >= 0 ? last : undefined;
    this.moveTo(this.mode === "givens" ? last + 1 : 0);
  }

  /** Takes up what another tab has stored. Returns whether that is news. */
  sync() {
    const stored = readDraft(this.game, this.size);
    const isNews = FIELDS.some((name) => JSON.stringify(stored[name]) !== JSON.stringify(this.draft[name]));
    this.draft = stored;
    if (isNews) this.shaping = this.lastTyped = undefined;
    return isNews;
  }

  /** @param {number} cell */
  moveTo(cell) {
    const { board } = this;
    const hadFocus = board.grid.contains(document.activeElement);
    board.select(Math.min(Math.max(cell, 0), board.cells.length - 1));
    if (hadFocus) board.cells[board.cursor].focus({ preventScroll: true });
  }

  /** @param {Partial<Contents>} changed */
  change(changed) {
    this.#store({ ...changed, undo: [...this.draft.undo, this.#reversing(changed)], redo: [] });
  }

  /** @param {"undo" | "redo"} way */
  travel(way) {
    const change = this.draft[way].at(-1);
    if (!change) return;
    const { cursor, mode, ...changed } = change;
    const back = way === "undo" ? "redo" : "undo";
    const lists = {
      [way]: this.draft[way].slice(0, -1),
      [back]: [...this.draft[back], this.#reversing(changed)],
    };
    const before = this.draft.cages;
    this.#store({ ...changed, ...lists });
    if (this.modes.includes(mode)) this.mode = mode;
    this.moveTo(cursor);
    this.shaping = this.lastTyped = undefined;
    if (this.mode !== "cages") return;
    // The cage that has changed goes on from where it now is: gathering cells, or part-way through its number.
    const { cages } = this.draft;
    const index = cages.findIndex((cage, each) => JSON.stringify(cage) !== JSON.stringify(before[each]));
    if (index < 0) return;
    if (!cages[index].target) this.shaping = index;
    else if (before[index]?.target > 9 * cages[index].target) this.lastTyped = cursor;
  }

  /** @type {(changed: Partial<Contents>) => Change} */
  #reversing(changed) {
    const before = FIELDS.filter((name) => changed[name]).map((name) => [name, this.draft[name]]);
    return { ...Object.fromEntries(before), cursor: this.board.cursor, mode: this.mode };
  }

  /** @param {object} fields */
  #store(fields) {
    this.hasPicked = false;
    this.draft = { ...this.draft, ...fields };
    writeDraft(this.game, this.size, this.draft);
  }
}
