// "More tools": what the game page loads when they are on, or when a save has something that they made.

/** @import {Emphasis} from "../board/board.js" */
/** @import {Scene} from "../game/scene.js" */
/** @import {Move} from "../types.js" */
/** @import {Direction} from "./view.js" */
import { range } from "../board/digits.js";
import { COLOUR_COUNT } from "../board/layers.js";
import { COMMANDS } from "../game/commands.js";
import { choices, commandButton, openDialog } from "../game/dialog.js";
import { edit } from "../game/scene.js";
import { say } from "../language/words.js";
import { changeSettings, settings } from "../record/settings.js";
import { loadStyles } from "../site/styles.js";
import { Bar } from "./bar.js";
import { TOOL_COMMANDS } from "./commands.js";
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
  await Promise.all(["tools", "paint"].map(loadStyles));
  const { page } = scene;
  Object.assign(COMMANDS, TOOL_COMMANDS);
  if (!page.toolBar) listenToKeys(page);
  page.toolBar ??= new Bar();
  scene.toolkit ??= new Toolkit(scene);
  if (shows) scene.toolkit.show(true);
}

export class Toolkit {
  /** The colour that a note is given. */
  colour = 1;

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

  get showsPairs() {
    return highlightOf(this.scene.session).pairs;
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
    if (isOn) scene.aside = [say("tools.shown")];
  }

  async openDrawer() {
    /** @param {string[]} commands Each is the key of its label too. */
    const group = (commands) => choices(commands.map((name) => commandButton(name, say(`tools.${name}`))));
    await this.scene.page.downloads.follow(() =>
      openDialog(
        say("board.tools"),
        group(["save", "return", "drop"]),
        group(["pairs", "select_all", "clear_colours"]),
        choices([commandButton("tools", say("tools.hide"))]),
      ),
    );
  }

  /** The mode and the colour are read only when a puzzle opens, so that each tab keeps its own. */
  afterCommand() {
    const { session, mode } = this.scene;
    const { colour } = this;
    const stored = { mode: "digit", colour: 1, ...session.save.tools };
    if (!settings().showTools || (mode === stored.mode && colour === stored.colour)) return;
    session.update(({ tools }) => ({ tools: { ...tools, mode, colour } }));
  }

  /** @param {string} mode */
  enterMode(mode) {
    this.scene.mode = mode;
    const isCentre = mode === "notes" && settings().centreNotes;
    this.scene.aside = [say(`tools.${isCentre ? "centre" : mode}_help`)];
  }

  /**
   * The same notes are shown either in fixed places or in the centre.
   * @param {boolean} areCentred
   */
  enterNotes(areCentred) {
    changeView(this.scene.session, "centreNotes", areCentred);
    this.enterMode("notes");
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
    changeView(this.scene.session, "pairs", !this.showsPairs);
    presentView(this.scene, "pairs");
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
}
