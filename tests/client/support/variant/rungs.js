// The rungs that only variants have. Each checks the facts that its English shows, and that they account
// for every removal.

import assert from "node:assert/strict";
import { namesIn } from "../arguments/corruptions.js";
import { valueOf } from "../arguments/facts.js";
import { assertSame, candidatesIn, distinct, isWithin, only, without } from "../arguments/grid.js";
import { assertNamesStrikes } from "../claims.js";
import { shownIn } from "../removals.js";
import { checkRuleNamed, isAbout, numbered } from "./names.js";
import { PHRASES, standsAlone } from "./phrases.js";
import { canBeMet, supposing, waysToMeet } from "./search.js";
import { among, waysIn } from "./terms.js";

/** Ways to ask for the values that a line of wording shows. Every cell among them has to be tinted. */
function readerOf(template, facts, { marks }) {
  const shown = shownIn(template, facts);
  const tinted = marks.flatMap(({ cells }) => cells);
  for (const [kind, cells] of namesIn(template).map(shown))
    assert.ok(!["cells", "anyCell"].includes(kind) || isWithin(cells, tinted), `${cells} is not marked`);
  const read = (name) => valueOf(shown(name));
  function choice(name) {
    assert.ok(["choice", "anyCell"].includes(shown(name)[0]), `${name} is not worded with "or"`);
    return read(name);
  }
  return { shown, read, choice };
}

/** The phrase is the rule's name or statement, and shows nothing that the reading does not know of it. */
function assertSpeaksOf({ step, words }, rule, phrase, ending) {
  assert.ok(isAbout(rule, phrase, ending), `${phrase[0]} is about something else`);
  assert.deepEqual(without(namesIn(words[phrase[0]]), Object.keys(rule.named)), []);
  readerOf(words[phrase[0]], phrase[1], step);
}

function assertAllFollow({ step }, follows) {
  for (const [cell, digit] of candidatesIn(step.strikes))
    assert.ok(follows(cell, digit), `${step.rung} does not show why cell ${cell} loses ${digit}`);
}

const underRule =
  (check, name = "rule") =>
  (reason) =>
    checkRuleNamed(reason.view.puzzle, valueOf(reason.step.facts[name]), (rule) => {
      assertSpeaksOf(reason, rule, valueOf(reason.step.facts[name]), "name");
      check(reason, rule);
    });

const seeingAll = (view, cells, digit) => (cell, struck) =>
  struck === digit && cells.every((place) => view.sees(cell, place));

const RUNGS = {
  "rule-digits": underRule((reason, rule) => {
    const { view, step, words } = reason;
    const sentences = reason.shown("why").slice(1);
    const isStated = sentences[0]?.[0].endsWith("_says");
    if (isStated) assertSpeaksOf(reason, rule, sentences.shift(), "says");
    if (isStated && !sentences.length) {
      const isBarred = (cell, digit) => cell === only(rule.cells) && !rule.holds({ [cell]: digit });
      return assertAllFollow(reason, isBarred);
    }
    const [key, values] = only(sentences);
    assert.ok(PHRASES[key], `nothing checks ${key}`);
    assert.ok(isStated || (standsAlone(key) && rule.stem === "thermo"), "the rule is not stated");
    assertAllFollow(reason, PHRASES[key]({ view, rule, ...readerOf(words[key], values, step) }));
  }),

  "rule-pointing": underRule((reason, rule) => {
    const { view, read, choice } = reason;
    const [places, digit] = [choice("places"), only(read("digits"))];
    assertSpeaksOf(reason, rule, read("statement"), "says");
    assert.ok(isWithin(places, view.places(rule.cells, [digit])), "those are not places for it");
    const lacking = (cell) => without(view.options(cell), places.includes(cell) ? [digit] : []);
    assert.ok(!canBeMet(view.puzzle, rule, lacking), "some way does not put it there");
    assertAllFollow(reason, seeingAll(view, places, digit));
  }),

  "common-peers"(reason) {
    const { view, read } = reason;
    const [house, cells, digit] = [view.cellsOf([only(read("houses"))]), read("cells"), only(read("digits"))];
    assert.ok(house.every((cell) => view.digits[cell] !== digit));
    assert.deepEqual(cells, view.places(house, [digit]), "the house has other places");
    assertAllFollow(reason, seeingAll(view, cells, digit));
  },

  leftovers(reason) {
    const { view, step, read, choice } = reason;
    const [lines, regions] = ["lines", "regions"].map((name) => view.cellsOf(read(name)));
    for (const houses of ["lines", "regions"].map(read))
      assert.deepEqual(
        [view.cellsOf(houses).length, houses.length * view.size],
        [lines.length, lines.length],
      );
    const sides = [without(lines, regions), without(regions, lines)];
    assert.deepEqual(["inside", "outside"].map(read), sides, "those are not the leftovers");
    const holders = (cells, digit) => cells.filter((cell) => view.options(cell).includes(digit));
    const across = (cells) => only(sides.filter((side) => !isWithin(cells, side)));
    if (step.sentence === "sentence") {
      const [other, digits] = [choice("other"), choice("any_digit")];
      assert.ok(
        sides.map(String).includes(`${other}`) && digits.every((digit) => !holders(other, digit).length),
      );
      return assertAllFollow(reason, among(across(other), digits));
    }
    const [target, digit] = [only(read("targets")), only(read("digits"))];
    const other = across([target]);
    assert.ok(
      other.some((cell) => view.digits[cell] === digit),
      "the one side does not have it",
    );
    assert.deepEqual(holders(across(other), digit), [target], "the other side has other places");
    assertAllFollow(reason, (cell, struck) => cell === target && struck !== digit);
  },

  "rule-clash": underRule((reason, rule) => {
    const { view, read, shown } = reason;
    const [cell, digit] = [only(read("targets")), only(read("struck"))];
    const [cells, ways] = [read("rule_cells"), waysIn(shown("ways"))];
    assert.ok(shown("rule") && shown("rival") && cells.includes(cell) && isWithin(cells, rule.cells));
    const all = waysToMeet(view.puzzle, rule, supposing(view.options, cell, [digit]), cells);
    assertSame(ways, all, "those are not the ways");
    const leftBy = (way) => (other) =>
      cells.includes(other)
        ? [way[cells.indexOf(other)]]
        : without(view.options(other), distinct(way.filter((_, slot) => view.sees(other, cells[slot]))));
    const assertBroken = (_, rival) => {
      for (const way of ways) assert.ok(!canBeMet(view.puzzle, rival, leftBy(way)), `${way} leaves it a way`);
    };
    underRule(assertBroken, "rival")(reason);
    assertAllFollow(reason, among([cell], [digit]));
  }),
};

export const RULE_RUNGS = Object.keys(RUNGS);

/** `wording` has the page's `rungs`, by id, and the section `rules`. */
export function assertRuleStepHolds(view, told, { rungs, rules: words }) {
  const step = numbered(view.puzzle, told);
  const reader = readerOf(rungs[step.rung][step.sentence], step.facts, step);
  assert.ok(!step.place && reader.read("strikes").length);
  assertNamesStrikes(step);
  assertAllFollow({ step }, (cell, digit) => view.candidates(cell).includes(digit));
  RUNGS[step.rung]({ view, step, words, ...reader });
}
