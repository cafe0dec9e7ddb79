// A lesson's drills on the page, one after another, and how they went.

/** @import {Exercise} from "./drill.js" */
import { Board } from "../board/board.js";
import { addEveryGamesBoards } from "../board/every-game.js";
import { listen } from "../board/input.js";
import { drawPad } from "../board/pad.js";
import { puzzleOf } from "../board/puzzle.js";
import { listOfLines } from "../hints/argument.js";
import { hasWorking } from "../hints/sentence.js";
import { workingOf } from "../hints/working.js";
import { say } from "../language/words.js";
import { game } from "../site/data.js";
import { element, part, plainText, set } from "../site/dom.js";
import { NotLoaded } from "../site/download.js";
import { Drill, setExercise } from "./drill.js";

/** Each is a puzzle, and how many of the ladder's steps come first. @type {[string, number][]} */
const positions = JSON.parse(part("table").dataset.drills ?? "");
const showsPattern = part("table").hasAttribute("data-shows-pattern");

export async function startDrills() {
  addEveryGamesBoards();
  /** @type {Exercise[]} */
  const exercises = [];
  for (const [text, stepsBefore] of positions)
    exercises.push(await setExercise(puzzleOf(game, text), stepsBefore, showsPattern));
  if (part("start").hidden) return;
  part("start").hidden = true;
  /** Those of this round so far. The last is on the board. @type {Drill[]} */
  let drills = [];
  /** @type {Board} */
  let board;
  const current = () => drills[drills.length - 1];

  function begin() {
    const drill = new Drill(exercises[drills.length]);
    drills.push(drill);
    drill.message.unshift(say("learn.drill", { number: drills.length, count: positions.length }), " ");
    board = new Board(part("board"), drill.puzzle);
    // Any selected cell would look like a clue.
    board.selected.clear();
    part("result").hidden = true;
    part("working").replaceChildren();
    draw();
    part("status").focus({ preventScroll: true });
    part("table").scrollIntoView({ block: "nearest" });
  }

  function draw() {
    const { digits, notes, shown, pattern, area, message, puzzle } = current();
    if (shown) board.selected.clear();
    board.draw({ digits, notes, step: shown ?? pattern, area, highlight: !area, numbered: true });
    drawPad(puzzle.size, digits);
    for (const button of [part("show"), ...part("pad").children]) set(button, { "aria-disabled": !!shown });
    if (part("status").textContent !== plainText(message)) part("status").replaceChildren(...message);
  }

  function conclude() {
    const taken = drills.filter((drill) => drill.shown && !drill.wasShown);
    const clean = taken.filter((drill) => !drill.misses).length;
    part("score").textContent = say("learn.drill_result", {
      taken: taken.length,
      clean,
      count: drills.length,
    });
    part("result").hidden = false;
    part("score").focus();
  }

  /** @type {(command: string, digit: number) => void} */
  function act(command, digit) {
    const drill = current();
    if (command === "again") drills = [];
    if (command === "again" || command === "next")
      return drills.length < positions.length ? begin() : conclude();
    if (!drill.shown) {
      if (command === "hint") drill.show();
      else if (digit) drill.attempt([...board.selected], digit);
      if (drill.shown) offerWorking(drill);
    }
    draw();
  }

  part("table").hidden = false;
  begin();
  listen({ board: () => board, act });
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
