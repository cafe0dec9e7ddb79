// What a digit and Erase do in each mode.

/** @import {Action} from "../game/commands.js" */
/** @import {Scene} from "../game/scene.js" */
/** @import {Mode} from "../game/writing.js" */
import { COLOUR_COUNT, WRITTEN } from "../board/layers.js";
import { edit, selection } from "../game/scene.js";
import { PLAIN_MODE } from "../game/writing.js";
import { say } from "../language/words.js";
import { presentView } from "./highlight.js";
import { cellsNoting, toggleColour, toggleCorner, toggleNoteColour, wipe } from "./moves.js";
import { changeView, highlightOf } from "./view.js";

/**
 * A cell's colours go only when there is nothing written to erase.
 * @param {Scene} scene
 */
function eraseAnything(scene) {
  const { puzzle, save } = scene.session;
  const isWritten = (/** @type {number} */ cell) =>
    !puzzle.givens[cell] && WRITTEN.some((name) => save[name][cell]);
  if (selection(scene).some(isWritten)) PLAIN_MODE.erase(scene);
  else edit(scene, wipe(selection(scene), "colours"));
}

/** @type {Action} */
const writeCorner = (scene, digit) => edit(scene, toggleCorner(selection(scene), digit));

/** @type {Action} */
function colourNotes(scene, digit) {
  const cells = cellsNoting(scene.session.save, selection(scene), digit);
  if (cells.length) edit(scene, toggleNoteColour(cells, digit, scene.toolkit?.colour ?? 1));
  else scene.aside = [say("tools.no_such_note", { digit })];
}

/** In the order that Space takes them. @type {Record<string, Mode>} */
export const MODES = {
  digit: { ...PLAIN_MODE, erase: eraseAnything },
  notes: { ...PLAIN_MODE, erase: eraseAnything },
  corner: {
    press: writeCorner,
    tap: writeCorner,
    erase(scene) {
      const cells = selection(scene);
      if (cells.some((cell) => scene.session.save.corners[cell]))
        edit(scene, wipe(cells, "corners", "clearedCorners"));
      else eraseAnything(scene);
    },
  },
  colour: {
    press(scene, colour) {
      if (colour > COLOUR_COUNT || !scene.toolkit) return;
      scene.toolkit.colour = colour;
      edit(scene, toggleColour(selection(scene), colour));
    },
    erase: (scene) => edit(scene, wipe(selection(scene), "colours")),
  },
  note_colour: {
    press: colourNotes,
    tap: colourNotes,
    erase: (scene) => edit(scene, wipe(selection(scene), "noteColours")),
  },
  highlight: {
    press(scene, pressed) {
      const { session } = scene;
      changeView(session, "digit", highlightOf(session).digit === pressed ? 0 : pressed);
      presentView(scene, "digit");
    },
    erase: ({ session }) => changeView(session, "digit", 0),
  },
};

export const MODE_NAMES = Object.keys(MODES);
