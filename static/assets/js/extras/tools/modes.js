// What a digit and Erase do in each mode.

/** @import {Scene} from "../../play/screen.js" */
/** @import {Toolkit} from "./toolkit.js" */
import { EDITS, edit } from "../../play/commands.js";
import { COLOUR_COUNT, WRITTEN } from "../../play/layers.js";
import { say } from "../../play/page.js";
import { presentView } from "./highlight.js";
import { cellsNoting, toggleColour, toggleCorner, toggleNoteColour, wipe } from "./marks.js";
import { changeView, highlightOf } from "./view.js";

/**
 * @typedef {object} Mode
 * @property {(toolkit: Toolkit, digit: number) => void} [press] If absent, a digit does what it does without the tools.
 * @property {(scene: Scene) => void} erase
 * @property {boolean} [canArm] With "Pick the digit first", a tap on a cell is the press.
 */

/** @param {Scene} scene */
const selection = ({ board }) => [...board.selected];

/**
 * A cell's colours go only when there is nothing written to erase.
 * @param {Scene} scene
 */
function eraseAnything(scene) {
  const { puzzle, save } = scene.session;
  const isWritten = (/** @type {number} */ cell) =>
    !puzzle.givens[cell] && WRITTEN.some((name) => save[name][cell]);
  if (selection(scene).some(isWritten)) EDITS.erase(scene, 0);
  else edit(scene, wipe(selection(scene), "colours"));
}

/** In the order that Space takes them. @type {Record<string, Mode>} */
export const MODES = {
  digit: { erase: eraseAnything },
  notes: { erase: eraseAnything },
  corner: {
    canArm: true,
    press: ({ scene }, digit) => edit(scene, toggleCorner(selection(scene), digit)),
    erase(scene) {
      const cells = selection(scene);
      if (cells.some((cell) => scene.session.save.corners[cell]))
        edit(scene, wipe(cells, "corners", "clearedCorners"));
      else eraseAnything(scene);
    },
  },
  colour: {
    press(toolkit, colour) {
      if (colour > COLOUR_COUNT) return;
      toolkit.colour = colour;
      edit(toolkit.scene, toggleColour(selection(toolkit.scene), colour));
    },
    erase: (scene) => edit(scene, wipe(selection(scene), "colours")),
  },
  note_colour: {
    canArm: true,
    press({ scene, colour }, digit) {
      const cells = cellsNoting(scene.session.save, selection(scene), digit);
      if (cells.length) edit(scene, toggleNoteColour(cells, digit, colour));
      else scene.aside = [say("tools.no_such_note", { digit })];
    },
    erase: (scene) => edit(scene, wipe(selection(scene), "noteColours")),
  },
  highlight: {
    press({ scene }, pressed) {
      const { session } = scene;
      changeView(session, "digit", highlightOf(session).digit === pressed ? 0 : pressed);
      presentView(scene, "digit");
    },
    erase: ({ session }) => changeView(session, "digit", 0),
  },
};

export const MODE_NAMES = Object.keys(MODES);
