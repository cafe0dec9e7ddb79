// The game page's way to the upper ladder, for a puzzle that the standard one does not finish.

/** @import {Scene} from "../game/scene.js" */
/** @import {Analysis, Puzzle, Words} from "../types.js" */
/** @import {Guide} from "./guide.js" */
/** @import {Search} from "./search.js" */
import { digitsIn } from "../board/digits.js";
import { openDigits } from "../board/position.js";
import { game } from "../site/data.js";
import { part } from "../site/dom.js";
import { loadStyles } from "../site/styles.js";
import * as standard from "../solver/standard.js";
import { allSteps, analyse, findHint, findSolution } from "../solver/upper.js";
import { offerOfDigit, withArgument } from "./following.js";
import { introduce } from "./guide.js";
import { NOTICED_SEARCH_MS, search } from "./search.js";
import { walkthrough } from "./walkthrough.js";

/** Each search that is under way, since every command that needs the solution asks for it. */
const searches = /** @type {Map<string, Promise<Analysis | undefined>>} */ (new Map());

/** @param {Puzzle} puzzle */
function searchInWorker(puzzle) {
  const found = searches.get(puzzle.text) ?? findSolution(puzzle).finally(() => searches.delete(puzzle.text));
  searches.set(puzzle.text, found);
  return found;
}

/**
 * The solution comes from search, so that play need not wait for a grade. With rules, that can take seconds.
 * @param {Scene} scene
 */
export async function addUpperLadder(scene) {
  const { session } = scene;
  const [analysis] = await Promise.all([
    session.analysis ?? (game.hasRules ? searchInWorker : standard.analyse)(session.puzzle),
    loadStyles("upper"),
  ]);
  session.analysis = analysis?.solution ? analysis : undefined;
  scene.upper ??= new UpperLadder(scene);
}

export class UpperLadder {
  #scene;
  /** @type {Search<Analysis> | undefined} */
  #grading;

  /** @param {Scene} scene */
  constructor(scene) {
    this.#scene = scene;
  }

  async hint() {
    if (this.#scene.guide.search) return;
    const { session } = this.#scene;
    const solution = session.solution.join("");
    await this.#await(
      search("looking", game, (watch) => findHint(session.puzzle, session.save, solution, watch)),
      (hint) => {
        const guide = introduce(hint ?? {}, session);
        return guide.hint ? guide : this.#offeringDigit(guide.message);
      },
    );
  }

  /**
   * With no step to give, it offers the digit of the selected cell, or else of one with the fewest candidates.
   * @param {Words} [words]
   * @returns {Guide}
   */
  #offeringDigit(words = []) {
    const { session, board } = this.#scene;
    const { puzzle, save } = session;
    const choices = (/** @type {number} */ cell) => digitsIn(openDigits(puzzle, save, cell)).length;
    const empty = [...save.digits.keys()].filter((cell) => !save.digits[cell]);
    const [tightest] = empty.sort((a, b) => choices(a) - choices(b));
    const cell = board.selected.has(board.cursor) && empty.includes(board.cursor) ? board.cursor : tightest;
    return { message: cell === undefined ? words : [...words, ...offerOfDigit(cell, this.#scene)] };
  }

  /** @param {() => void} onOpen */
  walkthrough(onOpen) {
    const { session } = this.#scene;
    // A pause would hide the search.
    if (session.isPaused) session.update(() => ({ paused: false }));
    return this.#await(
      search("solving", game, (watch) => allSteps(session.puzzle, watch)),
      (path) => {
        onOpen();
        return walkthrough(session, path?.steps ?? [], (page) => this.withArgument(page));
      },
    );
  }

  /** By the whole ladder. It is done once, unless it is stopped or fails. */
  grading() {
    this.#grading ??= search("solving", game, (watch) => analyse(this.#scene.session.puzzle, watch));
    this.#grading.outcome.then(({ excuse }) => excuse && (this.#grading = undefined));
    return this.#grading;
  }

  /** @param {Guide} page */
  withArgument(page) {
    return withArgument(page, this.#scene, (guide) => {
      this.#show(guide);
      // The button that was pressed may have gone.
      if (!part("table").contains(document.activeElement)) part("next").focus();
    });
  }

  /** @param {Guide} guide */
  #show(guide) {
    this.#scene.guide = guide;
    this.#scene.page.refresh();
  }

  /**
   * Resolves with the answer on show, or else with the search on show, so that play can go on meanwhile.
   * @template T
   * @param {Search<T>} search
   * @param {(answer: T | undefined) => Guide} present
   */
  async #await({ remark, outcome }, present) {
    const scene = this.#scene;
    let expected = scene.guide;
    const finished = outcome.then(({ answer, excuse }) => {
      // After an edit or a change of puzzle, the answer is about a board that has gone.
      if (scene.guide === expected && scene.page.scene === scene)
        this.#show(excuse ? { message: [excuse] } : present(answer));
    });
    await Promise.race([finished, new Promise((resolve) => setTimeout(resolve, NOTICED_SEARCH_MS))]);
    if (scene.guide === expected) scene.guide = expected = { message: remark, search: finished };
  }
}
