// All that is asked of a step of the standard ladder, as the page words it.

import { assertEquationsRead } from "./calculation.js";
import { assertReasonHolds } from "./claims.js";
import { assertRemovalsAreShown, assertSkipsNoStep } from "./removals.js";

export const textOf = (pieces) => pieces.map((piece) => piece.textContent ?? piece).join("");

/** From the exports of `site/data`. */
export const wordingOf = ({ game, site }) => ({
  rungs: Object.fromEntries(game.rungs),
  terms: site.words.terms,
});

/** Its facts are true, and those that it shows account for all that it removes. `lines` is its working. */
export function assertReasonSuffices(modules, view, step, lines) {
  assertReasonHolds(view, step);
  assertRemovalsAreShown(view, step, wordingOf(modules), lines);
}

/** The same, on the board that the step is shown on. */
export function assertStepReads(modules, view, step, lines) {
  assertSkipsNoStep(view, step);
  assertReasonSuffices(modules, view, step, lines);
  if (step.facts.rest?.[0] === "number")
    assertEquationsRead(textOf(modules.sentence(step, view.puzzle)), step);
}

/** The names under which tests note that a step's rung, sentence and phrases have come up. */
export function kindsIn({ rung, sentence, facts }) {
  const phrases = Object.values(facts).flatMap(([kind, ...rest]) => (kind === "terms" ? rest : []));
  return [rung, `${rung} ${sentence}`, ...phrases.map(([key]) => key)];
}
