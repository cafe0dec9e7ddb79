// A lesson's drills on the page, one after another, and how they went.

/** @import {Exercise} from "./drill.js" */
/** @import {Outcome, Work} from "./round.js" */
import { Board } from "../board/board.js";
import { listen } from "../board/input.js";
import { loadBoards } from "../board/loading.js";
import { addMarkings, rulesInWords } from "../board/markings.js";
import { drawPad } from "../board/pad.js";
import { puzzleOf } from "../board/puzzle.js";
import { listOfLines } from "../hints/argument.js";
import { hasWorking } from "../hints/sentence.js";
import { workingOf } from "../hints/working.js";
import { say } from "../language/words.js";
import { tickDrill } from "../record/drills.js";
import { game } from "../site/data.js";
import { element, part, plainText, set } from "../site/dom.js";
import { NotLoaded } from "../site/download.js";
import { Drill, setExercise } from "./drill.js";
import { positionsOnPage, rungOnPage } from "./on-page.js";
import { readRound, writeRound } from "./round.js";
import { drawDrillTicks, markCurrentDrill } from "./ticks.js";

const positions = positionsOnPage();
const showsPattern = part("table").hasAttribute("data-shows-pattern");
const statedRules = element("p", { class: "stated-rules" });

/**
 * Goes on from where the player left off.
 * @param {boolean} isReload If not, a round that is over gives way to a new one.
 */
export async function startDrills(isReload) {
  await loadBoards();
  /** @type {Exercise[]} */
  const exercises = [];
  for (const [text, stepsBefore] of positions)
    exercises.push(await setExercise(puzzleOf(game, text), stepsBefore, showsPattern));
  if (part("start").hidden) return;
  part("start").hidden = true;
  const stored = readRound(positions);
  /** Of the drills before the one on the board. @type {Outcome[]} */
  let outcomes = [];
  let isOver = false;
  /** @type {Drill} */
  let drill;
  /** @type {Board} */
  let board;

  /** @param {Work} [work] */
  function begin(work) {
    drill = new Drill(exercises[outcomes.length]);
    if (work) drill.resume(work);
    const number = outcomes.length + 1;
    if (!drill.shown) drill.message.unshift(say("learn.drill", { number, count: positions.length }), " ");
    isOver = false;
    board = new Board(part("board"), drill.puzzle);
    addMarkings(board);
    statedRules.textContent = rulesInWords(drill.puzzle);
    // Any selected cell would look like a clue.
    board.selected.clear();
    showResult(false);
    part("working").replaceChildren();
    offerWorking(drill);
    markCurrentDrill(outcomes.length);
    draw();
    part("status").focus({ preventScroll: true });
    part("table").scrollIntoView({ block: "nearest" });
  }

  function draw() {
    const { digits, notes, shown, pattern, area, message, puzzle } = drill;
    if (shown) board.selected.clear();
    board.draw({ digits, notes, step: shown ?? pattern, area, highlight: !area, numbered: true });
    drawPad(puzzle.size, digits);
    for (const button of [part("show"), ...part("pad").children]) set(button, { "aria-disabled": !!shown });
    if (part("status").textContent !== plainText(message)) part("status").replaceChildren(...message);
  }

  function conclude() {
    isOver = true;
    const all = [...outcomes, drill.outcome];
    part("score").textContent = say("learn.drill_result", {
      taken: all.filter((outcome) => outcome !== "passed").length,
      clean: all.filter((outcome) => outcome === "clean").length,
      count: all.length,
    });
    showResult(true);
    part("score").focus();
  }

  function next() {
    if (outcomes.length + 1 === positions.length) return conclude();
    outcomes.push(drill.outcome);
    begin();
  }

  /** @type {(command: string, digit: number) => void} */
  function answer(command, digit) {
    if (command === "hint") drill.show();
    else if (digit) drill.attempt([...board.selected], digit);
    offerWorking(drill);
    if (drill.outcome === "passed") return;
    tickDrill(game, rungOnPage(), outcomes.length, positions.length);
    drawDrillTicks();
  }

  /** @type {(command: string, digit: number) => void} */
  function act(command, digit) {
    if (command === "again") {
      outcomes = [];
      begin();
    } else if (command === "next") next();
    else {
      if (!drill.shown) answer(command, digit);
      draw();
    }
    const { moves, misses, wasShown } = drill;
    writeRound(positions, { outcomes, isOver, work: { moves, misses, wasShown } });
  }

  part("table").hidden = false;
  if (game.hasRules) part("status").before(statedRules);
  const round = stored?.isOver && !isReload ? undefined : stored;
  if (!round) writeRound(positions);
  outcomes = round?.outcomes ?? [];
  begin(round?.work);
  if (round?.isOver) conclude();
  // An owner's template may lack it.
  document.querySelector("[data-part=restart]")?.addEventListener("click", () => act("again", 0));
  listen({ board: () => board, act });
}

/**
 * The result offers to start again and to practise, so the page's other offers give way to it.
 * @param {boolean} isShown
 */
function showResult(isShown) {
  part("result").hidden = !isShown;
  for (const offer of document.querySelectorAll("[data-part=restart], [data-part=practice]"))
    offer.toggleAttribute("hidden", isShown);
}

/** @param {Drill} drill */
function offerWorking({ shown: step, puzzle }) {
  if (!step || !(hasWorking(step) || step.lines?.length)) return;
  const summary = element("summary", {}, say("working.show"));
  const body = element("div");
  const details = element("details", {}, summary, body);
  details.addEventListener("toggle", async () => {
    try {
      body.replaceChildren(step.lines ? listOfLines(step.lines, puzzle) : await workingOf(step, puzzle));
    } catch (error) {
      if (!(error instanceof NotLoaded)) throw error;
      body.textContent = say("not_loaded");
    }
  });
  part("working").replaceChildren(details);
}
