// "More tools": what the game page loads when they are on, or when a save has something that they made.

/** @import {Emphasis} from "../board/board.js" */
/** @import {Scene} from "../game/scene.js" */
/** @import {Move} from "../types.js" */
/** @import {Direction} from "./view.js" */
import { range } from "../board/digits.js";
import { COLOUR_COUNT } from "../board/layers.js";
import { candidateGrid, cellsText } from "../board/position.js";
import { edit } from "../game/scene.js";
import { say } from "../language/words.js";
import { progressLink } from "../links/progress.js";
import { changeSettings, settings } from "../record/settings.js";
import { copy } from "../site/clipboard.js";
import { element, part } from "../site/dom.js";
import { loadStyles } from "../site/styles.js";
import { Bar } from "./bar.js";
import { presentView } from "./highlight.js";
import { listenToKeys } from "./keys.js";
import { MODES, MODE_NAMES } from "./modes.js";
import { wipe } from "./moves.js";
import { painterFor } from "./painter.js";
import {
  SAVEPOINT_LAYERS,
  hasSavepoint,
  isAtSavepoint,
  makeSavepoint,
  returnToSavepoint,
} from "./savepoint.js";
import { changeView, highlightOf, isViewNext, retrace } from "./view.js";

/** @type {(scene: Scene, shows?: boolean) => Promise<void>} */
export async function attachToolkit(scene, shows) {
  await loadStyles("tools");
  const { page } = scene;
  if (!page.toolBar) listenToKeys(page);
  page.toolBar ??= new Bar();
  scene.toolkit ??= new Toolkit(scene);
  if (shows) scene.toolkit.show(true);
}

export class Toolkit {
  /** The colour that a note is given. */
  colour = 1;
  isDrawerOpen = false;

  /** @param {Scene} scene */
  constructor(scene) {
    this.scene = scene;
    const { mode, colour } = scene.session.save.tools ?? {};
    if (Number.isInteger(colour) && colour >= 1 && colour <= COLOUR_COUNT) this.colour = colour;
    // The player may have pressed Notes while the tools loaded.
    if (settings().showTools && scene.mode === "digit" && MODE_NAMES.includes(mode)) scene.mode = mode;
  }

  /** Another tab may have hidden the tools, and their modes with them. */
  get modeName() {
    return settings().showTools || this.scene.mode === "notes" ? this.scene.mode : "digit";
  }

  get mode() {
    return MODES[this.modeName];
  }

  get hasColours() {
    const { colours, noteColours } = this.scene.session.save;
    return [...colours, ...noteColours].some(Boolean);
  }

  get hasSavepoint() {
    return hasSavepoint(this.scene.session.save);
  }

  get isPastSavepoint() {
    const { puzzle, save } = this.scene.session;
    return hasSavepoint(save) && !isAtSavepoint(puzzle, save);
  }

  get #everyCell() {
    return range(this.scene.board.cells.length);
  }

  toggle() {
    this.show(!settings().showTools);
  }

  /** @param {boolean} isOn */
  show(isOn) {
    const { scene } = this;
    changeSettings({ showTools: isOn });
    if (scene.mode !== "notes") scene.mode = "digit";
    if (!isOn) return;
    scene.guideAtLook = scene.guide;
    scene.aside = [say("tools.shown")];
    // The button may be below the screen that the game fills.
    if (part("board").getBoundingClientRect().top < 0) part("table").scrollIntoView();
  }

  /**
   * The mode and the colour are read only when a puzzle opens, so that each tab keeps its own.
   * @param {string} command
   */
  afterCommand(command) {
    if (command !== "drawer") this.isDrawerOpen = false;
    const { session, mode } = this.scene;
    const { colour } = this;
    const stored = { mode: "digit", colour: 1, ...session.save.tools };
    if (!settings().showTools || (mode === stored.mode && colour === stored.colour)) return;
    session.update(({ tools }) => ({ tools: { ...tools, mode, colour } }));
  }

  /** @param {string} mode */
  enterMode(mode) {
    this.scene.mode = mode;
    this.scene.aside = [say(`tools.${mode}_help`)];
  }

  /** @param {number} by */
  turnMode(by) {
    const { length } = MODE_NAMES;
    this.enterMode(MODE_NAMES[(MODE_NAMES.indexOf(this.modeName) + by + length) % length]);
  }

  /** @param {number} colour */
  pickColour(colour) {
    if (colour > COLOUR_COUNT) return;
    this.colour = colour;
    this.scene.aside = [say("tools.note_colour_help")];
  }

  clearColours() {
    edit(this.scene, wipe(this.#everyCell, "colours", "noteColours"));
  }

  selectAll() {
    this.scene.board.selected = new Set(this.#everyCell);
    this.scene.board.isSpent = false;
  }

  togglePairs() {
    changeView(this.scene.session, "pairs", !highlightOf(this.scene.session).pairs);
    presentView(this.scene, "pairs");
  }

  toggleCentreNotes() {
    changeView(this.scene.session, "centreNotes", !settings().centreNotes);
  }

  /**
   * With the tools hidden their view is too, so a change to it would look like a press that did nothing.
   * @param {Direction} direction
   */
  isViewNext(direction) {
    return settings().showTools && isViewNext(this.scene.session, direction);
  }

  /** @param {Direction} direction */
  retrace(direction) {
    const takeMove = () => edit(this.scene, { type: direction });
    if (!settings().showTools) return takeMove();
    const changed = retrace(this.scene.session, direction, takeMove);
    if (changed) presentView(this.scene, changed);
  }

  makeSavepoint() {
    this.#editAndSay(makeSavepoint(this.scene.session.puzzle), "tools.saved");
  }

  returnToSavepoint() {
    this.#editAndSay(returnToSavepoint(this.scene.session.puzzle), "tools.returned");
  }

  dropSavepoint() {
    this.#editAndSay(wipe(this.#everyCell, ...SAVEPOINT_LAYERS), "tools.dropped");
  }

  copyCells() {
    return this.#copyAndSay(cellsText(this.scene.session.save));
  }

  copyCandidates() {
    const { puzzle, save } = this.scene.session;
    return this.#copyAndSay(candidateGrid(puzzle, save));
  }

  copyProgress() {
    const { puzzle, choice, save } = this.scene.session;
    return this.#copyAndSay(progressLink(puzzle, choice, save));
  }

  /**
   * What to add to the board. A step's picture and a solved grid are left as they are.
   * @returns {Emphasis}
   */
  emphasis() {
    const { session, guide } = this.scene;
    if (guide.step || guide.shown || session.result) return {};
    const highlight = settings().showTools ? highlightOf(session) : { digit: 0, pairs: false };
    const painter = painterFor(this.scene, highlight);
    return highlight.digit ? { painter, twin: highlight.digit } : { painter };
  }

  /** @type {(move: Move, key: string) => void} */
  #editAndSay(move, key) {
    edit(this.scene, move);
    this.scene.aside = [say(key)];
  }

  /** @param {string} text */
  async #copyAndSay(text) {
    // If the browser refuses, the message has the text, and a grid needs its line breaks.
    this.scene.aside = [element("span", { class: "verbatim" }, await copy(text))];
  }
}
