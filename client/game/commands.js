// Every command of the game page: when it is available, and what it does. Buttons name them in
// `data-command`, and `board/input.js` and `tools/keys.js` give them keys.

/** @import {Direction} from "../tools/view.js" */
/** @import * as Outputs from "./outputs.js" */
/** @import {Scene} from "./scene.js" */
import { pressHint } from "../hints/guide.js";
import { canTurn, turnPage, turnToHardest } from "../hints/paging.js";
import { game, isFramed, site } from "../site/data.js";
import { html } from "../site/dom.js";
import { loadUpperLadder } from "../solver/loading.js";
import { edit, isInPlay } from "./scene.js";
import { closeSheet, foldSheet, openSheet, toggleCombinations, toggleWorking } from "./sheet.js";
import { modeOf, pressPad, tapCell, toggleSelectingSeveral, writeNote } from "./writing.js";

/**
 * @typedef {(scene: Scene, digit: number) => void} Action It may return a promise.
 *
 * @typedef {object} Command It has either `run` or `load`.
 * @property {Action} [run]
 * @property {() => Promise<Action>} [load]
 * @property {(scene: Scene) => boolean} [when] Otherwise its button is dimmed. Without this, it is always available.
 * @property {(scene: Scene) => boolean} [isOn] For a button that stays pressed.
 * @property {boolean} [needsSolver]
 * @property {boolean} [holdsUpHelp] Help that is asked for while this loads waits for it.
 * @property {boolean} [keepsAside] The last command's remark stays.
 */

const aids = () => import("../hints/aids.js");
const walkthrough = () => import("../hints/walkthrough.js");

/** @param {Scene} scene */
const isOwnBoard = ({ guide }) => !guide.isWalkthrough;

/** @type {(direction: Direction) => Command} */
const retracing = (direction) => ({
  when: (scene) =>
    isInPlay(scene) && (scene.session.save[direction].length > 0 || !!scene.toolkit?.isViewNext(direction)),
  run: (scene) => (scene.toolkit ? scene.toolkit.retrace(direction) : edit(scene, { type: direction })),
});

/**
 * Safari copies and prints only straight after a press, so these load with the menu that has their buttons.
 * @type {(name: keyof typeof Outputs, when: (scene: Scene) => boolean) => Command}
 */
const output = (name, when) => ({ when, run: (scene) => scene.page.outputs?.[name](scene) });

/** An article is the editor's to print or link to. */
const isOnSite = () => !isFramed;

/**
 * Other programs could make nothing of a grid without its cages or rules.
 * @param {Scene} scene
 */
const hasPlainPosition = (scene) => isInPlay(scene) && !game.hasCages && !game.hasRules;

/** @type {Record<string, Command>} */
export const COMMANDS = {
  // The board.
  digit: { when: isInPlay, run: (scene, digit) => modeOf(scene).press(scene, digit) },
  note: { when: isInPlay, run: writeNote },
  pad: { when: isInPlay, run: pressPad },
  tap: { when: isInPlay, run: tapCell, keepsAside: true },
  look: { run: foldSheet },
  erase: { when: isInPlay, run: (scene) => modeOf(scene).erase(scene) },
  undo: retracing("undo"),
  redo: retracing("redo"),
  candidates: {
    when: isInPlay,
    holdsUpHelp: true,
    load: async () => (await import("../hints/fill-candidates.js")).fillCandidates,
  },
  notes: {
    when: isInPlay,
    isOn: ({ mode }) => mode === "notes",
    run: (scene) => (scene.mode = scene.mode === "notes" ? "digit" : "notes"),
  },
  select: { when: isInPlay, isOn: (scene) => !!scene.selectsSeveral, run: toggleSelectingSeveral },
  restart: { when: isOwnBoard, load: async () => (await import("./menu.js")).restart },
  pause: {
    when: (scene) => isOwnBoard(scene) && !scene.session.result,
    run: ({ session }) => session.update((save) => ({ paused: !save.paused })),
  },

  // Help.
  hint: { when: isInPlay, needsSolver: true, run: (scene) => pressHint(scene, loadUpperLadder) },
  check: { when: isInPlay, needsSolver: true, load: async () => (await aids()).checkBoard },
  reveal: {
    when: isInPlay,
    needsSolver: true,
    load: async () => (await aids()).revealCell,
  },
  rewind: {
    when: isInPlay,
    needsSolver: true,
    load: async () => (await aids()).rewindMistakes,
  },
  walkthrough: {
    when: isOwnBoard,
    needsSolver: true,
    load: async () => (await walkthrough()).openWalkthrough,
  },
  previous: { when: (scene) => canTurn(scene, -1), run: (scene) => turnPage(scene, -1) },
  next: { when: (scene) => canTurn(scene, 1), run: (scene) => turnPage(scene, 1) },
  hardest: { run: turnToHardest },
  open: { run: openSheet, keepsAside: true },
  close: { run: closeSheet },
  leave: { run: closeSheet },
  more: { run: toggleWorking, keepsAside: true },
  combinations: { when: isInPlay, isOn: (scene) => !!scene.showsCombinations, run: toggleCombinations },
  cross: { run: ({ page, session }, index) => page.combinationList?.crossOff(session, index) },

  // The bar.
  pick: {
    when: () => !html.hasAttribute("data-chosen"),
    load: async () => (await import("./picker.js")).openPicker,
  },
  settings: { load: async () => (await import("./settings-dialog.js")).openSettings },
  menu: { load: async () => (await import("./menu.js")).openMenu },
  keys: { load: async () => (await import("./key-list.js")).openKeyList },

  // Other people, and other programs.
  share: { load: async () => (await import("./finish.js")).shareResult },
  link: output("copyLink", isOnSite),
  copy_progress: output("copyProgress", isInPlay),
  copy_cells: output("copyCells", hasPlainPosition),
  copy_candidates: output("copyCandidates", hasPlainPosition),
  print: output("printGame", isOnSite),
  print_blank: output("printBlank", isOnSite),

  // More tools. The rest of theirs, in `tools/commands.js`, join this table when they load.
  tools: {
    when: isInPlay,
    run: (scene) => (scene.toolkit ? scene.toolkit.toggle() : scene.page.addToolkit(scene, true)),
  },
};

/** @type {(name: string, scene: Scene) => boolean} */
export const isAvailable = (name, scene) =>
  name in COMMANDS && !site.commandsOff.includes(name) && (COMMANDS[name].when?.(scene) ?? true);
