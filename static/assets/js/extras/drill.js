// A lesson's drills: positions in which its rung is the next step, for the player to take.

/** @import {Step} from "../types.js" */
import "./words.js";
import { Board } from "../play/board.js";
import { drawPad, listen } from "../play/input.js";
import { element, part, say } from "../play/page.js";
import { bit, digitsIn, parsePuzzle } from "../play/puzzle.js";
import { cellNames, sentence } from "../play/sentence.js";
import { boardWords, loadWasm } from "../play/solver.js";

const ask = await loadWasm("play");
/** Each is a puzzle, and how many of the ladder's steps come first. @type {[string, number][]} */
const drills = JSON.parse(part("table").dataset.drills ?? "");

class Drill {
  /** The step, once it is taken or shown. @type {Step | undefined} */
  shown;

  /** @param {number} index */
  constructor(index) {
    const [text, stepsBefore] = drills[index];
    /** @type {Step} */
    const { rung, digits, candidates, place } = ask("walkthrough", text).steps[stepsBefore];
    this.index = index;
    this.board = new Board(part("board"), parsePuzzle(text));
    this.board.select(digits.indexOf(0));
    this.marks = { digits, notes: [...candidates] };
    /** @type {string} */
    this.solution = ask("analyse", text).solution;
    /** Any one of them will do. @type {Step[]} */
    this.instances = ask("instances", text, ...boardWords(this.marks), rung).steps;
    this.tell(
      say("learn.drill", { number: index + 1, count: drills.length }),
      " ",
      say(place ? "learn.drill_place" : "learn.drill_strike"),
    );
  }

  /** @param {(Node | string)[]} message */
  tell(...message) {
    part("status").replaceChildren(...message);
  }

  /** @type {(step: Step, praise?: string) => void} */
  show(step, praise) {
    this.shown = step;
    this.tell(praise ? element("strong", {}, `${praise} `) : "", ...sentence(step, this.board.puzzle));
  }

  /** @param {number} digit */
  attempt(digit) {
    const { cursor: cell, puzzle } = this.board;
    const { digits, notes } = this.marks;
    const places = !!this.instances[0].place;
    const isAnswer = +this.solution[cell] === digit;
    const fitting = this.instances.filter((step) =>
      places ? `${step.place}` === `${[cell, digit]}` : step.strikes[cell] & bit(digit),
    );
    const objection =
      (digits[cell] && "filled") ||
      (!(notes[cell] & bit(digit)) && "not_candidate") ||
      (places !== isAnswer && (places ? "wrong_digit" : "is_answer")) ||
      (!fitting.length && "other_reason");
    if (objection)
      return this.tell(say(`learn.drill_${objection}`, { cell: cellNames([cell], puzzle), digit }));

    if (!places) notes[cell] &= ~bit(digit);
    const stillToStrike = (/** @type {Step} */ step) =>
      step.strikes.flatMap((struck, each) => digitsIn(struck & notes[each])).length;
    const [nearest] = fitting.sort((a, b) => stillToStrike(a) - stillToStrike(b));
    const count = stillToStrike(nearest);
    return count
      ? this.tell(say("learn.drill_more", { count }))
      : this.show(nearest, say("learn.drill_done"));
  }

  draw() {
    this.board.draw({ ...this.marks, step: this.shown, highlight: true });
    drawPad(this.board.puzzle.size, this.marks.digits);
  }
}

part("table").hidden = false;
let drill = new Drill(0);
drill.draw();
drill.board.cells[drill.board.cursor].focus();
part("table").scrollIntoView({ block: "nearest" });
listen({
  board: () => drill.board,
  act(command, digit) {
    if (command === "next") drill = new Drill((drill.index + 1) % drills.length);
    else if (drill.shown) return;
    else if (command === "hint") drill.show(drill.instances[0]);
    else if (digit) drill.attempt(digit);
    drill.draw();
  },
});
