// The grid that a puzzle is entered into: which draft it shows, and what its keys and buttons do.

/** @import {Exports} from "../solver/wasm.js" */
/** @import {Game, Puzzle} from "../types.js" */
/** @import {Overlay} from "./draft-board.js" */
import { isForBoard, listen } from "../board/input.js";
import { read, write } from "../record/storage.js";
import { site } from "../site/data.js";
import { html, part } from "../site/dom.js";
import { adviceOn, faultsToShow, whatIsMissing } from "./advice.js";
import { CAGE_COMMANDS } from "./cage-commands.js";
import { addControls, drawControls } from "./controls.js";
import { DIGIT_COMMANDS } from "./digit-commands.js";
import { boardFor, drawDraft } from "./draft-board.js";
import { emptyContents } from "./draft.js";
import { Editor } from "./editor.js";
import { rulesOf, sketchOf, typedGames } from "./sketch.js";

const KEYS = { 0: "blank", ".": "blank", " ": "space", backspace: "back" };
/** @type {Record<string, string>} */
const SIGN_KEYS = { "+": "+", "-": "−", "*": "×", x: "×", "/": "÷", ":": "÷", "?": "?" };
/** How long a number may be unfinished, as the 1 of 15 is, before it is judged. */
const PAUSE_MS = 1200;

/**
 * @typedef {object} Listener
 * @property {(text: string, entries: number[]) => void} check
 * @property {(reason: string) => void} refuse The draft is not yet a puzzle.
 * @property {() => void} picked The player has picked a cell, which takes any solution off the grid.
 * @property {() => void} changed What was said of the draft no longer holds.
 */

export class TypingGrid {
  /** @type {Overlay} */
  #overlay = {};
  /** Runs while a number is being typed. @type {ReturnType<typeof setTimeout> | undefined} */
  #pause;
  #wasm;
  #listener;
  #editor;

  /**
   * @param {Exports} wasm The module `working`.
   * @param {Listener} listener
   */
  constructor(wasm, listener) {
    this.#wasm = wasm;
    this.#listener = listener;
    addControls();
    const named = (/** @type {unknown} */ wanted) => typedGames.find(({ id }) => id === wanted);
    this.#editor = this.#editorFor(
      named(html.dataset.game ?? read(site.games[0], "typed:game")) ?? typedGames[0],
    );
    document.addEventListener("keydown", (event) => this.#takeClueKey(event));
    listen({
      board: () => this.#editor.board,
      keys: KEYS,
      act: (command, digit) => this.#act(command, digit),
    });
    for (const event of ["storage", "pageshow"]) {
      addEventListener(event, () => {
        if (this.#editor.sync()) this.#forgetVerdict();
        this.#draw();
      });
    }
    this.#draw();
  }

  /**
   * Replaces the draft of its game and size, in a step that can be undone.
   * @type {(game: Game, puzzle: Puzzle, digits?: number[]) => void}
   */
  take(game, { size, givens, cages }, digits = givens) {
    const editor = (this.#editor = this.#editorFor(game, size));
    const { takesGivens, signs } = editor.rules;
    const contents = {
      givens: givens.map((given) => (takesGivens ? given : 0)),
      entries: digits.map((digit, cell) => (givens[cell] ? 0 : digit)),
      cages: cages.map(({ cells, sign, target }) => ({ cells, sign: signs.length ? sign : "", target })),
    };
    const isSame = JSON.stringify({ ...editor.draft, ...contents }) === JSON.stringify(editor.draft);
    if (!isSame) editor.change(contents);
    editor.resume();
    this.show({});
  }

  /** @param {Overlay} overlay */
  show(overlay) {
    this.#overlay = overlay;
    this.#draw();
  }

  /** @type {(game: Game, wanted?: number) => Editor} */
  #editorFor(game, wanted = read(game, "typed:size")) {
    const rules = rulesOf(this.#wasm, game);
    const size = rules.sizes.includes(wanted) ? wanted : rules.usualSize;
    write(game, "typed:size", size === rules.usualSize ? undefined : size);
    if (!html.dataset.game) write(site.games[0], "typed:game", game === typedGames[0] ? undefined : game.id);
    return new Editor(game, rules, boardFor(game, sketchOf(this.#wasm, game, size, emptyContents(size))));
  }

  /** @param {Editor} editor */
  #turnTo(editor) {
    this.#editor = editor;
    this.#draw();
    // Whoever chose it by the keyboard goes straight on to type, and Space is the grid's.
    editor.board.cells[editor.board.cursor].focus({ preventScroll: true });
  }

  /** Those that do the same whatever is being entered. @type {Record<string, (editor: Editor, index: number) => void>} */
  #commands = {
    game: (_, index) => this.#turnTo(this.#editorFor(typedGames[index])),
    size: ({ game, rules }, index) => this.#turnTo(this.#editorFor(game, rules.sizes[index])),
    mode: (editor, index) => {
      editor.mode = editor.modes[index];
      editor.resume();
      this.#turnTo(editor);
      part("board").scrollIntoView({ block: "nearest" });
    },
    clear(editor) {
      editor.change(emptyContents(editor.size));
      editor.mode = editor.modes[0];
      editor.resume();
    },
    undo: (editor) => editor.travel("undo"),
    redo: (editor) => editor.travel("redo"),
    check: (editor) => {
      editor.shaping = editor.lastTyped = undefined;
      this.#overlay = {};
      const sketch = this.#sketch();
      const entries = editor.draft.entries.map((digit, cell) => (sketch.givens[cell] ? 0 : digit));
      if (sketch.text) this.#listener.check(sketch.text, entries);
      else this.#listener.refuse(whatIsMissing(editor, sketch));
    },
  };

  /** @type {(command: string, number: number) => void} */
  #act(command, number) {
    const editor = this.#editor;
    const { draft, mode } = editor;
    if (command === "look") {
      editor.lastTyped = undefined;
      editor.hasPicked = true;
      this.#listener.picked();
      // The marks stay, for the player to mend by.
      this.#overlay = { ...this.#overlay, solution: undefined };
    }
    const run = this.#commands[command] ?? (mode === "cages" ? CAGE_COMMANDS : DIGIT_COMMANDS)[command];
    run?.(editor, number);
    if (editor !== this.#editor || editor.draft !== draft || editor.mode !== mode) this.#forgetVerdict();

    clearTimeout(this.#pause);
    const judge = () => {
      this.#pause = undefined;
      this.#draw();
    };
    this.#pause = editor.lastTyped === undefined ? undefined : setTimeout(judge, PAUSE_MS);
    this.#draw();
  }

  /**
   * A clue has figures above the grid's size, and signs that many keyboards put over their digits.
   * @param {KeyboardEvent} event
   */
  #takeClueKey(event) {
    const { mode, rules } = this.#editor;
    if (mode !== "cages" || event.ctrlKey || event.metaKey || !isForBoard(event)) return;
    const sign = rules.signs.indexOf(SIGN_KEYS[event.key]);
    if (sign >= 0) this.#act("sign", sign);
    else if (/^\d$/.test(event.key)) this.#act("digit", +event.key);
    else return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  #forgetVerdict() {
    this.#overlay = {};
    this.#listener.changed();
  }

  #sketch() {
    const { game, size, draft } = this.#editor;
    return sketchOf(this.#wasm, game, size, draft);
  }

  #draw() {
    const sketch = this.#sketch();
    const faults = faultsToShow(this.#editor, sketch, this.#pause !== undefined);
    drawDraft(this.#editor, sketch, faults, this.#overlay);
    drawControls(this.#editor, adviceOn(this.#editor, sketch, faults));
  }
}
