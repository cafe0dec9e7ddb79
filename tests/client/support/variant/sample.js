// Steps of small variants to check, and all that is asked of one.

import assert from "node:assert/strict";
import { IS_THOROUGH } from "../../../browser/support/product.js";
import { assertStepHolds, isUpper } from "../arguments/check.js";
import { digitsIn } from "../arguments/grid.js";
import { View } from "../claims.js";
import { randomFrom } from "../random.js";
import { assertStepReads, kindsIn, textOf } from "../reason.js";
import { upperLadder } from "../upper.js";
import { assertWorkingHolds } from "../working.js";
import { smallVariants } from "./maker.js";

/** The ladder takes these before a rule or a cage has had its say. Later rungs may count on that being done. */
const EARLY_RUNGS = /^(full-house|\w+-single|rule-digits|last-in-cage|cage-digits|cage-placement)$/;
/** How many of a walkthrough's positions have their instances checked. */
const [THINNED_POSITIONS, LATER_POSITIONS] = [24, 1];

export const variantPage = (...names) => upperLadder("variant", "hints/working", ...names);

export const smallPuzzles = async ({ analyse, parse }) => (await smallVariants(analyse)).map(parse);

const spread = (steps, count) => steps.filter((_, index) => index % Math.ceil(steps.length / count) === 0);

/** Finding every forcing net takes longer than all the rest. */
const isQuickEnough = (rung) => IS_THOROUGH || rung !== "forcing-net";

const oneOfEachKind = (steps) =>
  IS_THOROUGH
    ? steps
    : new Map(steps.map((step) => [`${[...new Set(kindsIn(step))].sort()}`, step])).values();

/** The position with about a quarter of its wrong candidates gone, as a player might have it. */
function thinned(position, solution, random) {
  const kept = (cell) => random(512) | random(512) | (1 << (solution[cell] - 1));
  return { ...position, candidates: position.candidates.map((bits, cell) => bits & kept(cell)) };
}

/** Yields the walkthrough, and then other instances along it, since the ladder seldom needs most sentences. */
export async function* stepsToCheck({ game, upper, analyse }, puzzle) {
  const [steps, { solution }, random] = [await upper.steps(puzzle), await analyse(puzzle), randomFrom(1)];
  yield* steps;
  const later = game.rungs.map(([id]) => id).filter((id) => !EARLY_RUNGS.test(id));
  for (const position of spread(steps, THINNED_POSITIONS)) {
    const board = thinned(position, solution, random);
    for (const rung of ["rule-digits", "leftovers"])
      yield* oneOfEachKind(await upper.instances(puzzle, board, rung));
  }
  for (const position of spread(
    steps.filter(({ rung }) => later.includes(rung)),
    LATER_POSITIONS,
  ))
    for (const rung of later.filter(isQuickEnough))
      yield* oneOfEachKind(await upper.instances(puzzle, position, rung));
}

/** To read the candidates of a cell outside the step's scope is a fault. */
export const viewOf = (puzzle, step) =>
  new View(puzzle, step.digits, (cell) => {
    assert.ok(step.scope.includes(cell), `the reason reads cell ${cell}, which is not drawn whole`);
    return digitsIn(step.candidates[cell]);
  });

export async function assertVariantStepHolds(modules, puzzle, step) {
  if (isUpper(step.rung)) return assertStepHolds(puzzle, step);
  const lines = modules.hasWorking(step) ? await modules.linesOf(step, puzzle) : [];
  try {
    assertStepReads(modules, viewOf(puzzle, step), step, lines);
    assertWorkingHolds(viewOf(puzzle, step), step, lines);
  } catch (error) {
    error.message = `${puzzle.text}\n${textOf(modules.sentence(step, puzzle))}\n${error.message}`;
    throw error;
  }
}
