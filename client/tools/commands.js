// The commands of "More tools", whose buttons and keys come with the toolkit.

/** @import {Command} from "../game/commands.js" */
/** @import {Toolkit} from "./toolkit.js" */
import { isInPlay } from "../game/scene.js";

/** @type {(run: (toolkit: Toolkit, digit: number) => unknown, when?: (toolkit: Toolkit) => boolean) => Command} */
const tool = (run, when = () => true) => ({
  when: (scene) => isInPlay(scene) && !!scene.toolkit && when(scene.toolkit),
  run: ({ toolkit }, digit) => toolkit && run(toolkit, digit),
});

/** @type {Record<string, Command>} */
export const TOOL_COMMANDS = {
  mode_digit: tool((toolkit) => toolkit.enterMode("digit")),
  mode_notes: tool((toolkit) => toolkit.enterNotes(false)),
  mode_centre: tool((toolkit) => toolkit.enterNotes(true)),
  mode_last_notes: tool((toolkit) => toolkit.enterMode("notes")),
  mode_corner: tool((toolkit) => toolkit.enterMode("corner")),
  mode_colour: tool((toolkit) => toolkit.enterMode("colour")),
  mode_note_colour: tool((toolkit) => toolkit.enterMode("note_colour")),
  mode_highlight: tool((toolkit) => toolkit.enterMode("highlight")),
  next_mode: tool((toolkit) => toolkit.turnMode(1)),
  previous_mode: tool((toolkit) => toolkit.turnMode(-1)),
  pick_colour: tool((toolkit, colour) => toolkit.pickColour(colour)),
  clear_colours: tool(
    (toolkit) => toolkit.clearColours(),
    (toolkit) => toolkit.hasColours,
  ),
  pairs: { ...tool((toolkit) => toolkit.togglePairs()), isOn: ({ toolkit }) => !!toolkit?.showsPairs },
  save: tool((toolkit) => toolkit.makeSavepoint()),
  return: tool(
    (toolkit) => toolkit.returnToSavepoint(),
    (toolkit) => toolkit.isPastSavepoint,
  ),
  drop: tool(
    (toolkit) => toolkit.dropSavepoint(),
    (toolkit) => toolkit.hasSavepoint,
  ),
  select_all: tool((toolkit) => toolkit.selectAll()),
  drawer: tool((toolkit) => toolkit.openDrawer()),
};
