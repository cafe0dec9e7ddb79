// Help on show: a hint, press by press, and the board that each of its steps is drawn on.

/** @import {Scene} from "../game/scene.js" */
/** @import {Session} from "../game/session.js" */
/** @import {Hint, Puzzle, Shown, Step, Value, Words} from "../types.js" */
import { fingerprintOf } from "../board/layers.js";
import { say, sayWith } from "../language/words.js";
import { settings } from "../record/settings.js";
import { site } from "../site/data.js";
import { element } from "../site/dom.js";
import { mayBeSlow } from "../solver/loading.js";
import { findHint } from "../solver/wasm.js";
import { cellNames, factInWords, fillTinted, hardest, reasonOf, rungLink } from "./sentence.js";
import { boardOfStep } from "./step-board.js";

/**
 * Any edit replaces it with an empty one, which is how a hint starts over.
 * @typedef {object} Guide
 * @property {Words} [message]
 * @property {number[]} [wrong]
 * @property {boolean} [isCheck]
 * @property {Hint} [hint] What the next press of Hint goes on with.
 * @property {Step} [step]
 * @property {Shown} [shown] What the board shows, if not the player's own digits and notes.
 * @property {Pages} [pages]
 * @property {Pages} [argument] The lines of the step on show, while the pager goes through those.
 * @property {boolean} [isWalkthrough]
 * @property {{cells: number[], candidates: number[]}} [cage] The cage whose combinations are on show.
 * @property {Promise<void>} [search] While the upper ladder's search is on show, its end.
 * @property {Node} [working] A cage's cases one by one, once those have been asked for.
 * @property {Element} [lines] The list of an argument's lines.
 */

/** @typedef {{index: number, first: number, last: number, steps: Step[], turn: (index: number) => Guide}} Pages */

/** @type {(key: string, values?: Record<string, Value>) => Guide} */
export const telling = (key, values) => ({ message: sayWith(key, values) });

/**
 * @param {Scene} scene
 * @param {(scene: Scene) => Promise<void>} [addUpper] A player's own digits can break up a sum that a Killer's path needs.
 */
export async function pressHint(scene, addUpper) {
  const { guide, session } = scene;
  if (guide.hint) {
    scene.guide = goOn(guide.hint, guide.pages, session);
    if (scene.upper) scene.guide = scene.upper.withArgument(scene.guide);
    return;
  }
  if (scene.upper && mayBeSlow(session)) return scene.upper.hint();
  const hint = await findHint(session.puzzle, session.save, session.solution);
  const isStuck = hint?.steps?.length === 0;
  if (isStuck && !scene.upper) await addUpper?.(scene);
  // After an edit, the answer is about a board that has gone.
  if (scene.guide !== guide) return;
  if (scene.upper && isStuck) await scene.upper.hint();
  else scene.guide = introduce(hint ?? {}, session);
}

/** @type {(hint: Hint, pages: Pages | undefined, session: Session) => Guide} */
function goOn(hint, pages, session) {
  const { puzzle } = session;
  const { steps, wrongDigits, wrongRemovals = [] } = hint;
  if (!steps) {
    const cells = wrongDigits ?? wrongRemovals;
    session.move({ type: wrongDigits ? "erase" : "restore", cells });
    return telling(wrongDigits ? "hint_cleared" : "hint_restored", { cells: cellNames(cells, puzzle) });
  }
  const next = pages ? pages.index + 1 : 0;
  if (next < steps.length) return explain(steps, next, session);
  session.move({ type: "steps", steps, tidy: settings().tidyNotes });
  const { place, facts } = steps[steps.length - 1];
  return place
    ? telling("hint_placed", { cell: cellNames([place[0]], puzzle), digit: place[1] })
    : telling("hint_struck", { strikes: factInWords(facts.strikes, puzzle) });
}

/** @type {(hint: Hint, session: Session) => Guide} */
export function introduce(hint, session) {
  const { steps = [], wrongDigits, wrongRemovals } = hint;
  const wrong = wrongDigits ?? wrongRemovals;
  if (!wrong && !steps.length) return telling("hint_stuck");
  // Of several steps, the hardest is the one that the player lacked.
  const named = wrong ? [] : [steps[hardest(steps)].rung];
  session.update((save) => {
    // Asking again, with the board as it was, gives the same hint.
    const hinted = fingerprintOf(save);
    const hintedRungs = [...new Set([...save.hintedRungs, ...named])];
    return { hints: save.hints + (hinted === save.hinted ? 0 : 1), hinted, hintedRungs, assisted: true };
  });
  if (wrong) {
    const cells = cellNames(wrong, session.puzzle);
    return { hint, wrong, ...telling(wrongDigits ? "hint_wrong_digits" : "hint_wrong_notes", { cells }) };
  }
  const values = { rung: rungLink(named[0]), count: steps.length };
  const message = sayWith(steps.length > 1 ? "hint_names" : "hint_name", values);
  if (steps.some((step) => step.restsOn)) message.push(" ", say("hint_uses_removals"));
  return { hint, message };
}

/** @type {(steps: Step[], index: number, session: Session) => Guide} */
function explain(steps, index, session) {
  return {
    hint: { steps },
    step: steps[index],
    shown: boardOfStep(session.puzzle, session.save, steps, index),
    message: stepInWords(steps, index, session.puzzle),
    pages: { index, first: 0, last: steps.length - 1, steps, turn: (to) => explain(steps, to, session) },
  };
}

/** @type {(step: Step, puzzle: Puzzle) => HTMLElement} */
export function conclusionOf({ place, facts, tints }, puzzle) {
  const words = fillTinted(
    site.words.play[place ? "conclusion_place" : "conclusion_strike"],
    tints,
    (name) => (place && name === "digit" ? place[1] : factInWords(facts[name], puzzle)),
  );
  return element("b", { class: "conclusion" }, ...words);
}

/**
 * What the step does, its name, and then its reason.
 * @type {(steps: Step[], index: number, puzzle: Puzzle, reason?: Words) => Words}
 */
export function stepInWords(steps, index, puzzle, reason = reasonOf(steps[index], puzzle)) {
  const step = steps[index];
  const counter = element("small", {}, say("step", { number: index + 1, count: steps.length }), " ");
  const words = [
    conclusionOf(step, puzzle),
    " ",
    steps.length > 1 ? counter : "",
    rungLink(step.rung),
    ". ",
    ...reason,
  ];
  if (step.restsOn) words.push(" ", say("hint_rests_on", { strikes: factInWords(step.restsOn, puzzle) }));
  return words;
}
