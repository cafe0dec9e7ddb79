// Draws the game page from the state of play.

/** @import {Board} from "./board.js" */
/** @import {Guide} from "./guide.js" */
/** @import {Session} from "./session.js" */
import { idOf, levelOf, linkTo, todays } from "./catalogue.js";
import { today, writeDate, writeTime } from "./days.js";
import { drawPad } from "./input.js";
import { element, game, part, say, set } from "./page.js";
import { conflicts } from "./puzzle.js";
import { isBegun, isSaving, readResult, settings } from "./storage.js";

/**
 * @typedef {object} Table All that is on the page.
 * @property {Session} session
 * @property {Board} board
 * @property {Guide} guide
 * @property {boolean} [takesNotes]
 * @property {boolean} [selectsSeveral]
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
  const { puzzle, save, result, isPaused } = session;
  const { markErrors, highlight, digitFirst } = settings();
  const step = guide.steps?.[guide.index ?? 0];
  const marks =
    step && guide.ending
      ? { digits: step.digits, notes: step.candidates }
      : { digits: session.digits, notes: save.notes };
  const armed = digitFirst ? (table.armed ?? 0) : undefined;
  board.draw({
    ...marks,
    step,
    wrong: guide.wrong,
    conflicts: markErrors ? conflicts(puzzle, marks.digits) : [],
    highlight: highlight && !result,
    twin: (highlight && armed) || undefined,
  });
  drawPad(puzzle.size, marks.digits, armed);

  const state = guide.ending ? "walkthrough" : result ? "solved" : isPaused ? "paused" : "playing";
  set(part("table"), {
    "data-state": state,
    "data-notes": !!table.takesNotes,
    "data-pages": (guide.steps?.length ?? 0) > 1,
  });
  set(part("notes"), { "aria-pressed": !!table.takesNotes });
  set(part("select"), { "aria-pressed": !!table.selectsSeveral });
  set(part("undo"), { "aria-disabled": !save.undo.length });
  set(part("redo"), { "aria-disabled": !save.redo.length });
  set(part("pause"), { "aria-label": say(isPaused ? "resume" : "pause") });
  const presses = guide.hint ? (guide.hint.steps && !guide.steps ? 1 : 2) : 0;
  set(part("hint"), {
    "data-presses": presses,
    "aria-label": say(["hint", "hint_why", "hint_apply"][presses]),
  });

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
 * Also run on every tick, since midnight may have brought a new daily.
 * @param {Table} table
 */
export function drawClock(table) {
  const time = settings().showClock || table.session.result ? writeTime(table.session.seconds) : "";
  if (part("clock").textContent !== time) part("clock").textContent = time;
  drawMessage(table);
}

/** The guide's message as it was last drawn. @type {Guide["message"]} */
let lastMessage;

/** @param {Table} table */
function drawMessage(table) {
  const { session, guide } = table;
  const { result } = session;
  const solved =
    result && say(result.assisted ? "solved_assisted" : "solved", { time: writeTime(result.seconds) });
  const pieces = [
    solved && !guide.ending && element("strong", {}, `${solved} `),
    ...(guide.message ?? []).map((piece) => (piece instanceof Node ? piece.cloneNode(true) : piece)),
    ...(guide.steps ? [] : notices(table)).flatMap((notice) => [" ", notice]),
  ];
  const [status, message] = [part("status"), element("p", {}, ...pieces.flatMap((piece) => piece || []))];
  // Rewriting a live region has it read out again, so that happens only when there is news.
  if (message.textContent === status.textContent && guide.message === lastMessage) return;
  lastMessage = guide.message;
  status.replaceChildren(...message.childNodes);
  status.scrollTop = 0;
}

/**
 * What stays true from one move to the next.
 * @param {Table} table
 */
function notices({ session: { choice, result, save, puzzle }, guide, lacksSolver }) {
  const todaysChoice = todays(choice.level);
  const isOld = choice.date && choice.date < today(game);
  const isQuiet = !result && !guide.message;
  const standing = [
    isQuiet && save.digits.every(Boolean) && say("full_but_wrong"),
    !isSaving() && say("not_saved"),
    lacksSolver && say("no_solver"),
    isQuiet && save.late && say("late"),
    isOld &&
      !save.late &&
      !readResult(game, idOf(todaysChoice)) &&
      element("a", { href: linkTo(todaysChoice) }, say("new_day")),
  ].flatMap((notice) => notice || []);
  return standing.length || !isQuiet || isBegun(save)
    ? standing
    : [say(`${game.id}_welcome`, { size: puzzle.size })];
}

/**
 * Draws what changes only with the puzzle: its name, and which level and mode are current.
 * @param {Session} session
 */
export function drawHeading({ choice: { level, date, number } }) {
  const name = date
    ? writeDate(date, { day: "numeric", month: "short" })
    : number
      ? say("number", { number })
      : say("own");
  part("name").textContent = name;
  part("caption").textContent = [game.name, levelOf(level)?.name, name].filter(Boolean).join(" · ");
  const isPractice = !!(number && levelOf(level)?.practice);
  /** @type {NodeListOf<HTMLElement>} */
  const links = document.querySelectorAll("[data-level], [data-mode]");
  for (const link of links) {
    const { level: linked = level || game.levels[0].id, mode = isPractice ? "practice" : "daily" } =
      link.dataset;
    const isCurrent = linked === level && (mode === "practice") === isPractice;
    set(link, {
      href: `#level=${linked}${mode === "practice" ? "&mode=practice" : ""}`,
      "aria-current": isCurrent || undefined,
    });
  }
}
