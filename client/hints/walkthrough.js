// The whole solution, a step to a page, and then a page for where it ends.

/** @import {Scene} from "../game/scene.js" */
/** @import {Session} from "../game/session.js" */
/** @import {Step} from "../types.js" */
/** @import {Guide} from "./guide.js" */
import { play, start } from "../board/moves.js";
import { part } from "../site/dom.js";
import * as standard from "../solver/standard.js";
import { stepInWords, telling } from "./guide.js";

/** The page before the first step, which warns that going on counts as help. */
const WARNING = -1;

/** @param {Scene} scene */
export async function openWalkthrough(scene) {
  const { session, upper } = scene;
  const focusPager = () => requestAnimationFrame(() => part("next").focus());
  if (upper) await upper.walkthrough(focusPager);
  else {
    scene.guide = walkthrough(session, (await standard.allSteps(session.puzzle))?.steps ?? []);
    focusPager();
  }
  scrollTo(0, 0);
}

/**
 * @param {Session} session
 * @param {Step[]} steps
 * @param {(page: Guide) => Guide} [extend] Adds to the page of each step.
 * @returns {Guide}
 */
export function walkthrough(session, steps, extend = (page) => page) {
  const { puzzle } = session;
  if (!steps.length) return telling("hint_stuck");
  if (session.isPaused) session.update(() => ({ paused: false }));
  const first = session.recorded || session.save.assisted ? 0 : WARNING;
  /** As on paper, the grid is pencilled in only once a step strikes something. @param {number} index */
  const needsNotes = (index) => steps.slice(0, index + 1).some((step) => !step.place);

  /** @type {(index: number) => Guide} */
  function turn(index) {
    const page = { isWalkthrough: true, pages: { index, first, last: steps.length, steps, turn } };
    if (index === WARNING) return { ...page, ...telling("learn.walkthrough_warning") };
    if (!session.save.assisted) session.update(() => ({ assisted: true }));
    if (index === steps.length) {
      const { digits, candidates } = steps[index - 1];
      const before = { ...start(puzzle), digits, notes: candidates };
      const shown = play(puzzle, before, { type: "steps", steps: steps.slice(-1), tidy: true });
      return { ...page, shown, ...telling(shown.digits.every(Boolean) ? "learn.finished" : "learn.stuck") };
    }
    const step = steps[index];
    const notes = step.candidates.map((own, cell) =>
      needsNotes(index) || step.scope.includes(cell) ? own : 0,
    );
    const shown = { digits: step.digits, notes };
    return extend({ ...page, step, shown, message: stepInWords(steps, index, puzzle) });
  }
  return turn(first);
}
