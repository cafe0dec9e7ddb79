// What each button and key does, and when. Those not found here are in `extras/game.js`.

/** @import {Move} from "../types.js" */
/** @import {Scene} from "./screen.js" */
import { telling } from "./guide.js";
import { part, say } from "./page.js";
import { site } from "./site-data.js";
import { settings } from "./storage.js";

/** @type {(scene: Scene, move: Move) => void} */
export function edit(scene, move) {
  scene.session.move(move);
  scene.guide = {};
  scene.board.isSpent = true;
}

/**
 * Commands for a board in play.
 * @type {Record<string, (scene: Scene, digit: number) => void>}
 */
export const EDITS = {
  digit(scene, digit) {
    const [cell] = scene.board.selected;
    if (scene.takesNotes || scene.board.selected.size !== 1) EDITS.note(scene, digit);
    else edit(scene, { type: "digit", cell, digit, tidy: settings().tidyNotes });
  },
  note(scene, digit) {
    const cells = [...scene.board.selected];
    if (cells.length) edit(scene, { type: "note", cells, digit });
  },
  pad(scene, digit) {
    if (settings().digitFirst && scene.board.selected.size <= 1)
      scene.armed = scene.armed === digit ? 0 : digit;
    else EDITS.digit(scene, digit);
  },
  tap(scene) {
    const { armed, board, session } = scene;
    if (!armed || !settings().digitFirst || scene.selectsSeveral || board.selected.size > 1) return;
    const takesBack = session.digits[board.cursor] === armed && !scene.takesNotes;
    EDITS[takesBack ? "erase" : "digit"](scene, armed);
  },
  erase: (scene) => edit(scene, { type: "erase", cells: [...scene.board.selected] }),
  undo: (scene) => edit(scene, { type: "undo" }),
  redo: (scene) => edit(scene, { type: "redo" }),
  candidates: (scene) => edit(scene, { type: "candidates" }),
  notes: (scene) => (scene.takesNotes = !scene.takesNotes),
  select(scene) {
    const { board } = scene;
    scene.selectsSeveral = !scene.selectsSeveral;
    if (scene.selectsSeveral) {
      if (board.isSpent) board.selected.clear();
      scene.aside = [say("select_help")];
    } else {
      board.select(board.cursor);
      board.isSpent = true;
    }
  },
  combinations(scene) {
    scene.showsCombinations = !scene.showsCombinations;
    scene.guide = {};
  },
};

/** Those that need the solver as well. All but the hint are in `extras/aids.js`. */
export const AIDS = ["hint", "check", "reveal", "rewind"];

/** @param {Scene["guide"]} guide */
const pagerOf = ({ argument, pages }) => argument ?? pages;

/** @type {(scene: Scene, by: number) => void} */
function turn(scene, by) {
  const pages = pagerOf(scene.guide);
  if (pages) scene.guide = pages.turn(pages.index + by);
}

/**
 * The rest. Copying and printing are here because Safari allows them only straight after a press.
 * @type {Record<string, (scene: Scene) => unknown>}
 */
export const OTHERS = {
  look(scene) {
    if (scene.guide.isWalkthrough) return;
    // Whoever picks a cell wants the pad back.
    scene.isOpenedOut = false;
    if (scene.showsCombinations && !scene.guide.hint) scene.guide = {};
  },
  pause: ({ session }) => session.update((save) => ({ paused: !save.paused })),
  restart(scene) {
    const { session } = scene;
    if (session.result) session.replay();
    session.update(() => ({ paused: false }));
    edit(scene, { type: "restart" });
    if (session.save.undo.length) scene.guide = telling("restarted");
  },
  previous: (scene) => turn(scene, -1),
  next: (scene) => turn(scene, 1),
  more(scene) {
    scene.isOpenedOut = !scene.isOpenedOut;
    if (scene.guide.step) scene.opensSteps = scene.isOpenedOut;
  },
  link: async (scene) => (scene.aside = [await copy(location.href)]),
  print: () => printBoard(false),
  print_blank: () => printBoard(true),
};

/**
 * Whether a command would do anything. The buttons of those that would not are dimmed.
 * @type {(command: string, scene: Scene) => boolean}
 */
export function isAvailable(command, { session, toolkit, guide }) {
  if (site.commandsOff.includes(command)) return false;
  const [pages, { isWalkthrough }] = [pagerOf(guide), guide];
  const isInPlay = !session.result && !session.isPaused && !isWalkthrough;
  const toolkitsAnswer = toolkit?.allows(command, isInPlay);
  if (toolkitsAnswer !== undefined) return toolkitsAnswer;
  switch (command) {
    case "undo":
    case "redo":
      return isInPlay && session.save[command].length > 0;
    case "previous":
      return !!pages && pages.index > pages.first && !session.isPaused;
    case "next":
      return !!pages && pages.index < pages.last && !session.isPaused;
    case "pause":
      return !session.result && !isWalkthrough;
    case "restart":
    case "walkthrough":
      return !isWalkthrough;
    default:
      return isInPlay || !(command in EDITS || AIDS.includes(command));
  }
}

/**
 * Returns what to tell the player.
 * @param {string} text
 */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return say("record.copied");
  } catch {
    return say("record.copy_this", { text });
  }
}

/** @param {boolean} isBlank */
function printBoard(isBlank) {
  const sheet = part("table");
  sheet.toggleAttribute("data-blank", isBlank);
  addEventListener("afterprint", () => sheet.removeAttribute("data-blank"), { once: true });
  print();
}
