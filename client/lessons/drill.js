// One drill: a position in which the lesson's rung is the next step, for the player to take.

/** @import {Puzzle, Step, Words} from "../types.js" */
/** @import {Outcome, Work} from "./round.js" */
import { bit, digitsIn, place } from "../board/digits.js";
import { cellNames, factInWords, sentence } from "../hints/sentence.js";
import { say } from "../language/words.js";
import { game } from "../site/data.js";
import { element } from "../site/dom.js";
import * as standard from "../solver/standard.js";
import * as upper from "../solver/upper.js";
import { clueAbout, questionAbout, withoutConclusion } from "./shown-pattern.js";

/**
 * @typedef {object} Exercise
 * @property {Puzzle} puzzle
 * @property {string} solution
 * @property {Step[]} instances Those of the rung in the position. Any one of them will do.
 * @property {boolean} [showsPattern] There is one instance, which is drawn. Only its conclusion is asked for.
 */

/**
 * @param {Puzzle} puzzle The build has solved it, so it is within the limit on work.
 * @param {number} stepsBefore How many of the ladder's steps come first.
 * @param {boolean} showsPattern
 * @returns {Promise<Exercise>}
 */
export async function setExercise(puzzle, stepsBefore, showsPattern) {
  const analysis = await standard.analyse(puzzle);
  const solver = analysis?.grade ? standard : upper;
  const path = await solver.allSteps(puzzle);
  const step = path?.steps[stepsBefore];
  const instances = step && (showsPattern ? { steps: [step] } : await solver.instancesLike(puzzle, step));
  if (!analysis || !instances) throw new Error(`${puzzle.text} is past the limit on work`);
  return { puzzle, solution: analysis.solution, instances: instances.steps, showsPattern };
}

/**
 * Where a rung has numbered types, it says which to look for.
 * @param {Step} step
 */
function taskOf({ rung, sentence: key, place }) {
  const task = say(place ? "learn.drill_place" : "learn.drill_strike");
  if (!("type_2_sentence" in Object.fromEntries(game.rungs)[rung])) return task;
  return `${say("learn.drill_type", { number: /\d+/.exec(key)?.[0] ?? 1 })} ${task}`;
}

export class Drill {
  /** The step, once it is taken or shown. @type {Step | undefined} */
  shown;
  /** The cells to look at, after a miss. @type {number[] | undefined} */
  area;
  misses = 0;
  wasShown = false;
  /** The tries that were right. @type {[cells: number[], digit: number][]} */
  moves = [];

  /** @param {Exercise} exercise */
  constructor({ puzzle, solution, instances, showsPattern }) {
    const [step] = instances;
    this.puzzle = puzzle;
    this.solution = solution;
    this.instances = instances;
    this.digits = [...step.digits];
    this.notes = [...step.candidates];
    this.places = !!step.place;
    /** The instance that the player seems to be after. */
    this.nearest = step;
    /** What is drawn until the step is taken. */
    this.pattern = showsPattern ? withoutConclusion(step) : undefined;
    /** @type {Words} */
    this.message = [showsPattern ? questionAbout(step) : taskOf(step)];
  }

  show() {
    this.wasShown = true;
    this.#finish("");
  }

  /** @returns {Outcome} */
  get outcome() {
    if (!this.shown || this.wasShown) return "passed";
    return this.misses ? "found" : "clean";
  }

  /** @param {Work} work What was done before the page was loaded again. */
  resume({ moves, misses, wasShown }) {
    for (const [cells, digit] of moves) if (!this.shown) this.attempt(cells, digit);
    this.misses = misses;
    if (wasShown) this.show();
  }

  /** @type {(cells: number[], digit: number) => void} */
  attempt(cells, digit) {
    if (!cells.length || (this.places && cells.length > 1)) {
      this.message = [say(cells.length ? "learn.drill_one_cell" : "learn.drill_no_cell")];
      return;
    }
    // As with notes in a game, selected cells that lack the digit are passed over.
    const holders = cells.filter((cell) => this.notes[cell] & bit(digit));
    for (const cell of holders.length ? holders : cells) {
      const objection = this.#objection(cell, digit);
      if (objection)
        return this.#miss(say(`learn.drill_${objection}`, { cell: cellNames([cell], this.puzzle), digit }));
    }

    this.moves.push([holders, digit]);
    if (!this.places) for (const cell of holders) this.notes[cell] &= ~bit(digit);
    const stillToStrike = (/** @type {Step} */ step) =>
      step.strikes.flatMap((struck, cell) => digitsIn(struck & this.notes[cell])).length;
    const fitting = holders.flatMap((cell) => this.#fitting(cell, digit));
    [this.nearest] = fitting.sort((a, b) => stillToStrike(a) - stillToStrike(b));
    const count = stillToStrike(this.nearest);
    if (count) this.message = [say("learn.drill_more", { count })];
    else this.#finish(element("strong", {}, `${say("learn.drill_done")} `));
  }

  /** @type {(cell: number, digit: number) => Step[]} */
  #fitting(cell, digit) {
    return this.instances.filter((step) =>
      step.place ? step.place[0] === cell && step.place[1] === digit : step.strikes[cell] & bit(digit),
    );
  }

  /** @type {(cell: number, digit: number) => string | undefined} */
  #objection(cell, digit) {
    if (this.digits[cell]) return "filled";
    if (!(this.notes[cell] & bit(digit))) return "not_candidate";
    const isAnswer = +this.solution[cell] === digit;
    if (this.places && !isAnswer) return "wrong_digit";
    if (!this.places && isAnswer) return "is_answer";
    if (this.#fitting(cell, digit).length) return undefined;
    return this.pattern ? "not_shown" : "other_reason";
  }

  /** @param {string} objection */
  #miss(objection) {
    this.misses++;
    const clue = this.pattern ? clueAbout(this.nearest, this.puzzle, this.misses) : this.#pointTheWay();
    this.message = [`${objection} ${clue}`];
  }

  /** The first miss points to where the pattern is, and later ones to its very cells. */
  #pointTheWay() {
    const { puzzle, nearest } = this;
    const { cells, houses, cage } = nearest.facts;
    let where;
    if (this.misses > 1) {
      where = factInWords(cells, puzzle);
      this.area = cells[1];
    } else if ((houses || cage) && nearest.marks[0].cells.length) {
      where = factInWords(houses ?? cage, puzzle);
      this.area = nearest.marks[0].cells;
    } else {
      const [row] = place((nearest.facts.pivot ?? cells)[1][0], puzzle.size);
      where = say("terms.row", { number: row + 1 });
      this.area = [...this.digits.keys()].filter((cell) => place(cell, puzzle.size)[0] === row);
    }
    return say("learn.drill_look", { where });
  }

  /** @param {Node | string} praise */
  #finish(praise) {
    const step = this.nearest;
    this.shown = step;
    // The reason is drawn on the position that it speaks of, with only its conclusion added.
    this.notes = step.candidates;
    if (step.place) this.digits[step.place[0]] = step.place[1];
    this.message = [praise, ...sentence(step, this.puzzle)];
  }
}
