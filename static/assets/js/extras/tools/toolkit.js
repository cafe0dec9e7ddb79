// "More tools": what the game page loads when they are on, or when a save has their marks.

/** @import {Act} from "../../types.js" */
/** @import {Emphasis} from "../../play/board.js" */
/** @import {Guide} from "../../play/guide.js" */
/** @import {Scene} from "../../play/screen.js" */
import { COLOUR_COUNT } from "../../play/layers.js";
import { part, say } from "../../play/page.js";
import { settings } from "../../play/storage.js";
import { changeSettings } from "../settings.js";
import { loadStyles } from "../styles.js";
import { Bar } from "./bar.js";
import { COMMANDS, allows } from "./commands.js";
import { listenToKeys } from "./keys.js";
import { MODE_NAMES } from "./modes.js";
import { painterFor } from "./painter.js";
import { highlightOf } from "./view.js";

/** The page has one, whichever puzzle is open. @type {Bar | undefined} */
let bar;
/** That of the puzzle on show. @type {Toolkit} */
let current;

/** @type {(scene: Scene, act: Act, isPressed?: boolean) => Promise<void>} */
export async function attach(scene, act, isPressed) {
  await loadStyles("tools");
  scene.toolkit ??= new Toolkit(scene, act);
  if (isPressed) scene.toolkit.show(true);
}

export class Toolkit {
  /** The colour that a note is given. */
  colour = 1;
  isDrawerOpen = false;
  /** What the guide was when the player last picked a cell. @type {Guide | undefined} */
  guideAtLook;
  #mode = "digit";

  /**
   * @param {Scene} scene
   * @param {Act} act
   */
  constructor(scene, act) {
    this.scene = scene;
    this.act = act;
    const { mode, colour } = scene.session.save.tools ?? {};
    if (Number.isInteger(colour) && colour >= 1 && colour <= COLOUR_COUNT) this.colour = colour;
    // The player may have pressed Notes while the tools loaded.
    if (settings().showTools && !scene.takesNotes && MODE_NAMES.includes(mode)) this.mode = mode;
  }

  /** They are read only when a puzzle opens, so that each tab keeps its own. */
  #storeModeAndColour() {
    const [{ session }, { mode, colour }] = [this.scene, this];
    const stored = { mode: "digit", colour: 1, ...session.save.tools };
    if (!settings().showTools || (mode === stored.mode && colour === stored.colour)) return;
    session.update(({ tools }) => ({ tools: { ...tools, mode, colour } }));
  }

  /** A key of `MODES`. The game's own Notes button is one of them. */
  get mode() {
    if (this.scene.takesNotes) return "notes";
    return settings().showTools ? this.#mode : "digit";
  }

  set mode(mode) {
    this.scene.takesNotes = mode === "notes";
    this.#mode = mode === "notes" ? "digit" : mode;
  }

  /** @param {boolean} isOn */
  show(isOn) {
    changeSettings({ showTools: isOn });
    this.#mode = "digit";
    if (!isOn) return;
    this.#storeModeAndColour();
    this.guideAtLook = this.scene.guide;
    this.scene.aside = [say("tools.shown")];
    // The button may be below the screen that the game fills.
    if (part("board").getBoundingClientRect().top < 0) part("table").scrollIntoView();
  }

  /**
   * What a command does, if the tools have a say in it.
   * @param {string} command
   */
  find(command) {
    if (!(command in COMMANDS)) return undefined;
    return (/** @type {number} */ digit) => {
      if (command !== "drawer") this.isDrawerOpen = false;
      const outcome = COMMANDS[command](this, digit);
      this.#storeModeAndColour();
      return outcome;
    };
  }

  /** @type {(command: string, isInPlay: boolean) => boolean | undefined} */
  allows(command, isInPlay) {
    return allows(command, this.scene, isInPlay);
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

  draw() {
    current = this;
    if (!bar) listenToKeys(() => current);
    bar ??= new Bar();
    bar.draw(this);
  }
}
