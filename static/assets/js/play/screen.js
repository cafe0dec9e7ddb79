// Draws the game page from the state of play.

/** @import {Board} from "./board.js" */
/** @import {Guide} from "./guide.js" */
/** @import {Session} from "./session.js" */
import { levelOf, linkTo, nameOf } from "./catalogue.js";
import { isAvailable } from "./commands.js";
import { writeTime } from "./days.js";
import { drawMessage } from "./message.js";
import { drawPad } from "./pad.js";
import { game, part, root, say, set } from "./page.js";
import { conflicts, impossibleNotes } from "./puzzle.js";
import { settings } from "./storage.js";

/**
 * @typedef {object} Table All that is on the page.
 * @property {Session} session
 * @property {Board} board
 * @property {Guide} guide
 * @property {(Node | string)[]} [aside] A remark that lasts until the next command, and leaves the guide alone.
 * @property {boolean} [isOpenedOut] The message has taken the pad's place as well.
 * @property {boolean} [opensSteps] The player opened the last step out, so the next is too.
 * @property {boolean} [takesNotes]
 * @property {boolean} [selectsSeveral]
 * @property {boolean} [showsCombinations]
 * @property {number} [armed] The digit that a tap enters, when the digit is picked first.
 * @property {boolean} [lacksSolver]
 */

/** @type {Record<string, string>} */
const CAGE_WORDS = {
  "+": "cage_add",
  "−": "cage_subtract",
  "×": "cage_multiply",
  "÷": "cage_divide",
  "": "cage_single",
};

/** @param {Table} table */
export function draw(table) {
  const { session, board, guide } = table;
  const { puzzle, result } = session;
  const { markErrors, highlight, digitFirst } = settings();
  const shown = guide.shown ?? ownBoard(table);
  const armed = digitFirst ? (table.armed ?? 0) : undefined;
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
  });
  drawPad(puzzle.size, shown.digits, armed);
  drawControls(table);

  const cage = puzzle.cages[puzzle.regions[board.cursor]];
  part("cage").textContent = cage
    ? say(CAGE_WORDS[cage.sign], {
        clue: cage.target + cage.sign,
        target: cage.target,
        count: cage.cells.length,
      })
    : "";
  drawClock(table);
}

/**
 * The working of a cage's combinations goes by its candidates, so they show while it does.
 * @param {Table} table
 */
function ownBoard({ session: { digits, save }, guide: { cage }, isOpenedOut }) {
  const notes = save.notes.map((own, cell) =>
    isOpenedOut && cage?.cells.includes(cell) ? cage.candidates[cell] : own,
  );
  return { digits, notes };
}

/** @param {Table} table */
function stateOf({ session, guide }) {
  if (guide.isWalkthrough) return "walkthrough";
  if (session.result) return "solved";
  return session.isPaused ? "paused" : "playing";
}

/** @param {Table} table */
function drawControls(table) {
  const { hint, pages, step } = table.guide;
  set(part("table"), {
    "data-state": stateOf(table),
    "data-notes": !!table.takesNotes,
    "data-pages": !!pages && pages.last > pages.first,
    "data-explains": !!step,
    "data-opened": !!table.isOpenedOut,
  });
  for (const button of part("table").querySelectorAll("button")) {
    set(button, { "aria-disabled": !isAvailable(button.dataset.command ?? "", table) });
  }
  set(part("notes"), { "aria-pressed": !!table.takesNotes });
  set(part("select"), { "aria-pressed": !!table.selectsSeveral });
  set(part("combinations"), { "aria-pressed": !!table.showsCombinations });
  set(part("pause"), { "aria-label": say(table.session.isPaused ? "resume" : "pause") });

  // One press names a hint, one shows each of its steps, and one acts.
  const needed = 2 + (hint?.steps?.length ?? 0);
  const made = hint ? 2 + (pages?.index ?? -1) : 0;
  let label = "hint";
  if (made === needed - 1) label = "hint_apply";
  else if (made) label = pages ? "hint_next" : "hint_why";
  set(part("hint"), { "data-presses": made, "data-needed": needed, "aria-label": say(label) });
}

/**
 * Also run on every tick, since midnight may have brought a new daily.
 * @param {Table} table
 */
export function drawClock(table) {
  const time = settings().showClock || table.session.result ? writeTime(table.session.seconds) : "";
  if (part("clock").textContent !== time) part("clock").textContent = time;
  drawMessage(table);
}

/**
 * Draws what changes only with the puzzle: its name, and which level and mode are current.
 * @param {Session} session
 */
export function drawHeading({ choice, puzzle }) {
  const { level, number, text } = choice;
  part("name").textContent = nameOf(choice);
  part("caption").textContent = [game.name, levelOf(level)?.name, nameOf(choice)].filter(Boolean).join(" · ");
  set(part("edit"), {
    hidden: text && !puzzle.cages.length ? undefined : "",
    href: new URL(`your-puzzle/${linkTo(choice)}`, root),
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
