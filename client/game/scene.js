// The state of the game page, for one puzzle. Commands change it, and `screen.js` draws it.

/** @import {Board} from "../board/board.js" */
/** @import {Guide} from "../hints/guide.js" */
/** @import {UpperLadder} from "../hints/upper-ladder.js" */
/** @import {Toolkit} from "../tools/toolkit.js" */
/** @import {Move, Words} from "../types.js" */
/** @import {GamePage} from "./page.js" */
/** @import {Session} from "./session.js" */

/**
 * @typedef {object} Scene
 * @property {GamePage} page What outlasts the puzzle.
 * @property {Session} session
 * @property {Board} board
 * @property {Guide} guide
 * @property {string} mode What a digit does: `digit`, `notes`, or another of `MODES` in `tools/modes.js`.
 * @property {Words} [aside] A remark that lasts until the next command, and leaves the guide alone.
 * @property {{guide: Guide, isOpen: boolean}} [sheet] What the player last did with the sheet, and for which guide.
 * @property {boolean} [showsWorking] The sheet has the working of its step or cage as well.
 * @property {boolean} [wantsWorking] The player asked for the last step's working, so the next has it too.
 * @property {boolean} [selectsSeveral]
 * @property {boolean} [showsCombinations]
 * @property {number} [armed] The digit that a tap enters, when the digit is picked first.
 * @property {boolean} [lacksSolver]
 * @property {UpperLadder} [upper] For a puzzle past the standard ladder.
 * @property {Toolkit} [toolkit] "More tools", once they have loaded.
 * @property {boolean} [hasAskedForToolkit]
 */

/** @param {Scene} scene */
export const isInPlay = ({ session, guide }) => !session.result && !session.isPaused && !guide.isWalkthrough;

/** @param {Scene} scene */
export const selection = ({ board }) => [...board.selected];

/** @type {(scene: Scene, move: Move) => void} */
export function edit(scene, move) {
  scene.session.move(move);
  scene.guide = {};
  scene.board.isSpent = true;
}
