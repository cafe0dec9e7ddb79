// Draws the game page from the state of play.

/** @import {Choice} from "../types.js" */
/** @import {Board} from "./board.js" */
/** @import {Guide} from "./guide.js" */
/** @import {Session} from "./session.js" */
import { levelOf, linkTo, nameOf } from "./catalogue.js";
import { isAvailable } from "./commands.js";
import { writeTime } from "./days.js";
import { drawMessage } from "./message.js";
import { drawPad } from "./pad.js";
import { game, home, part, say, set } from "./page.js";
import { conflicts, impossibleNotes } from "./puzzle.js";
import { settings } from "./storage.js";

/**
 * @typedef {object} Scene All that is on the page.
 * @property {Session} session
 * @property {Board} board
 * @property {Guide} guide
 * @property {(Node | string)[]} [aside] A remark that lasts until the next command, and leaves the guide alone.
 * @property {(Node | string)[]} [delay] Says that a download is slow, or has failed.
 * @property {boolean} [isOpenedOut] The message has taken the pad's place as well.
 * @property {boolean} [opensSteps] The player opened the last step out, so the next is too.
 * @property {boolean} [takesNotes]
 * @property {boolean} [selectsSeveral]
 * @property {boolean} [showsCombinations]
 * @property {number} [armed] The digit that a tap enters, when the digit is picked first.
 * @property {boolean} [lacksSolver]
 * @property {import("../extras/upper/page.js").UpperLadder} [upper] For a puzzle past the standard ladder.
 * @property {import("../extras/tools/toolkit.js").Toolkit} [toolkit] The further tools, once they have loaded.
 * @property {boolean} [hasAskedForToolkit]
 */

/** @param {Scene} scene */
export function draw(scene) {
  const { session, board, guide } = scene;
  const { puzzle, result } = session;
  const { markErrors, highlight, digitFirst } = settings();
  const shown = guide.shown ?? ownBoard(scene);
  const armed = digitFirst ? (scene.armed ?? 0) : undefined;
  const inConflict = conflicts(puzzle, shown.digits);
  board.draw({
    ...shown,
    step: guide.step,
    wrong: guide.wrong,
    conflicts: markErrors ? inConflict : [],
    impossible: markErrors || guide.isCheck ? impossibleNotes(puzzle, shown, guide.wrong ?? inConflict) : [],
    numbered: !!(guide.hint || guide.pages || guide.cage || guide.wrong?.length),
    highlight: highlight && !result && !guide.isWalkthrough,
    twin: (highlight && armed) || undefined,
    ...scene.toolkit?.emphasis(),
  });
  drawPad(puzzle.size, shown.digits, armed);
  scene.toolkit?.draw();
  drawControls(scene);

  const cage = puzzle.cageOf[board.cursor];
  part("cage").textContent = cage
    ? say(cage.wording, { clue: cage.clue, target: cage.target, count: cage.cells.length })
    : "";
  drawClock(scene);
  drawMessage(scene);
}

/**
 * The working of a cage's combinations goes by its candidates, so they show while it does.
 * @param {Scene} scene
 */
function ownBoard({ session: { digits, save }, guide: { cage }, isOpenedOut }) {
  const notes = save.notes.map((own, cell) =>
    isOpenedOut && cage?.cells.includes(cell) ? cage.candidates[cell] : own,
  );
  return { digits, notes };
}

/** @param {Scene} scene */
function stateOf({ session, guide }) {
  if (guide.isWalkthrough) return "walkthrough";
  if (session.result) return "solved";
  return session.isPaused ? "paused" : "playing";
}

/** @param {Scene} scene */
function drawControls(scene) {
  const { hint, pages, step, argument = pages } = scene.guide;
  set(part("table"), {
    "data-state": stateOf(scene),
    "data-notes": !!scene.takesNotes,
    "data-pages": !!argument && argument.last > argument.first,
    "data-explains": !!step,
    "data-opened": !!scene.isOpenedOut,
  });
  for (const button of part("table").querySelectorAll("button")) {
    set(button, { "aria-disabled": !isAvailable(button.dataset.command ?? "", scene) });
  }
  set(part("notes"), { "aria-pressed": !!scene.takesNotes });
  set(part("select"), { "aria-pressed": !!scene.selectsSeveral });
  set(part("combinations"), { "aria-pressed": !!scene.showsCombinations });
  set(part("pause"), { "aria-label": say(scene.session.isPaused ? "resume" : "pause") });

  // One press names a hint, one shows each of its steps, and one acts.
  const needed = 2 + (hint?.steps?.length ?? 0);
  const made = hint ? 2 + (pages?.index ?? -1) : 0;
  let label = "hint";
  if (made === needed - 1) label = "hint_apply";
  else if (made) label = pages ? "hint_next" : "hint_why";
  set(part("hint"), { "data-presses": made, "data-needed": needed, "aria-label": say(label) });
}

/** @param {Scene} scene */
export function drawClock(scene) {
  const time = settings().showClock || scene.session.result ? writeTime(scene.session.seconds) : "";
  if (part("clock").textContent !== time) part("clock").textContent = time;
}

/**
 * Draws what changes only with the puzzle: its name, and which level and mode are current.
 * @param {Session} session
 */
export function drawHeading({ choice }) {
  const { level, number, text } = choice;
  // A page's first date takes as long to write as its board does to draw, so the board is painted first.
  requestAnimationFrame(() => setTimeout(drawName, 0, choice));
  // The built-in template has this already, so that nothing moves; an owner's may not.
  set(part("table"), { "data-has-cages": game.hasCages });
  set(part("edit"), {
    hidden: text && game.notation.EMPTY ? undefined : "",
    href: new URL(`your-puzzle/${linkTo(choice)}`, home),
  });
  const isPractice = !!(number && levelOf(level)?.practice);
  /** @type {NodeListOf<HTMLElement>} */
  const links = document.querySelectorAll("[data-level], [data-mode]");
  for (const link of links) {
    const {
      level: linked = (levelOf(level) ?? game.levels[0]).id,
      mode = isPractice ? "practice" : "daily",
    } = link.dataset;
    const isCurrent = linked === level && (mode === "practice") === isPractice;
    set(link, {
      href: `#level=${linked}${mode === "practice" ? "&mode=practice" : ""}`,
      "aria-current": isCurrent || undefined,
    });
  }
}

/** @param {Choice} choice */
function drawName(choice) {
  const name = nameOf(choice);
  part("name").textContent = name;
  part("caption").textContent = [game.name, levelOf(choice.level)?.name, name].filter(Boolean).join(" · ");
}
