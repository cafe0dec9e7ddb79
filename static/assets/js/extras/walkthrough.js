// The whole solution, a step to a page, and then a page for where it ends.

/** @import {Guide} from "../play/guide.js" */
/** @import {Session} from "../play/session.js" */
import { stepInWords, telling } from "../play/guide.js";
import { play, start } from "../play/moves.js";
import { allSteps } from "./questions.js";

/** The page before the first step, which warns that going on counts as help. */
const WARNING = -1;

/** @type {(session: Session) => Promise<Guide>} */
export async function walkthrough(session) {
  const { puzzle } = session;
  const steps = (await allSteps(puzzle))?.steps ?? [];
  if (!steps.length) return telling("hint_stuck");
  if (session.isPaused) session.update(() => ({ paused: false }));
  const first = session.recorded || session.save.assisted ? 0 : WARNING;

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
    const shown = { digits: step.digits, notes: step.candidates };
    return { ...page, step, shown, message: stepInWords(steps, index, puzzle) };
  }
  return turn(first);
}
