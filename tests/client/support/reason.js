// All that is asked of a step of the standard ladder, as the page words it.

import { assertEquationsRead } from "./calculation.js";
import { assertReasonHolds } from "./claims.js";
import { assertRemovalsAreShown, assertSkipsNoStep } from "./removals.js";
import { RULE_RUNGS, assertRuleStepHolds } from "./variant/rungs.js";

export const textOf = (pieces) => pieces.map((piece) => piece.textContent ?? piece).join("");

/** From the exports of `site/data`. */
export const wordingOf = ({ game, site }) => ({
  rungs: Object.fromEntries(game.rungs),
  terms: site.words.terms,
  rules: site.words.rules,
});

/** Its facts are true, and those that it shows account for all that it removes. `lines` is its working. */
export function assertReasonSuffices(modules, view, step, lines) {
  if (RULE_RUNGS.includes(step.rung)) return assertRuleStepHolds(view, step, wordingOf(modules));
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
export function kindsIn({ rung, sentence, facts, lines = [] }) {
  const phrasesIn = ([kind, ...rest]) => ({ terms: rest, rules: rest, houses: rest.slice(1) })[kind] ?? [];
  const phrases = [facts, ...lines.map((line) => line.facts)].flatMap(Object.values).flatMap(phrasesIn);
  return [rung, `${rung} ${sentence}`, ...phrases.map(([key]) => key), ...lines.map(({ key }) => key)];
}
