// The lines of a forcing argument that go by a rule. Each follows from the board less its own losses.

import assert from "node:assert/strict";
import { isWithin, only } from "../arguments/grid.js";
import { checkRuleNamed } from "./names.js";
import { canBeMet, supposing } from "./search.js";

/** `denied` gives the options with which the line says that its rule cannot be met. */
function assertDenies(grid, { rule: name, cell = [] }, lost, denied) {
  const isLost = (own, digit) => lost.some((gone) => gone[0] === own && gone[1] === digit);
  const options = (own) =>
    grid.digits[own] ? [grid.digits[own]] : grid.candidates(own).filter((digit) => !isLost(own, digit));
  checkRuleNamed(grid.puzzle, name, (rule) => {
    assert.ok(isWithin([...cell, ...lost.map(([own]) => own)], rule.cells), "a cell is outside the rule");
    assert.ok(!canBeMet(grid.puzzle, rule, denied(options)), "the rule can still be met that way");
  });
}

export const RULE_INFERENCES = {
  rule_forces(grid, facts, lost) {
    const [cell, digit] = [facts.cell, facts.digit].map(only);
    assert.ok(grid.has(cell, digit), "it forces what is no candidate");
    const others = (options) => options(cell).filter((own) => own !== digit);
    assertDenies(grid, facts, lost, (options) => supposing(options, cell, others(options)));
    return { is: { cells: [cell], digit } };
  },
  rule_rules_out(grid, facts, lost) {
    const cell = only(facts.cell);
    assert.ok(facts.digits.length && isWithin(facts.digits, grid.candidates(cell)));
    assertDenies(grid, facts, lost, (options) => supposing(options, cell, facts.digits));
    return { not: facts.digits.map((digit) => [cell, digit]) };
  },
  rule_broken(grid, facts, lost) {
    assertDenies(grid, facts, lost, (options) => options);
    return { deadEnd: ["rules", facts.rule] };
  },
};
