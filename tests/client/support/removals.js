// Holds each removal to the facts that its sentence shows. `claims.js` checks that those facts are true.
// Nothing here lists a cage's fillings to account for a removal, since the player is not given them.

import assert from "node:assert/strict";
import { namesIn } from "./arguments/corruptions.js";
import { valueOf } from "./arguments/facts.js";
import { candidatesIn, only } from "./arguments/grid.js";
import { kindOfClaim } from "./claims.js";
import { forbidsRepeats } from "./rules.js";
import { numbered } from "./variant/names.js";
import { supposedBy } from "./why.js";

/** The facts that a line of wording names. To ask for another is a fault of the wording. */
export function shownIn(template, facts) {
  const names = namesIn(template);
  return (name) => {
    assert.ok(names.includes(name), `"${template}" does not show {${name}}`);
    return facts[name];
  };
}

const inNoCombination = (ways) => (_, digit) => !ways.some((way) => way.includes(digit));
const inSomeOrder = (ways, cells) => (cell, digit) => ways.some((way) => way[cells.indexOf(cell)] === digit);
const among = (candidates) => (cell, digit) => candidates.some((own) => own[0] === cell && own[1] === digit);
const anyOf = (tests) => (cell, digit) => tests.some((follows) => follows(cell, digit));

/** What the sentences of `{why}` rule out. A list that ends in "other ways" rules out nothing. */
function ruledOutByWhy({ shown, terms }) {
  const ofSentence = ([key, values]) => {
    const value = shownIn(terms[key], values);
    if (!values.ways) return among(supposedBy({ cells: value("cells"), digits: value("digits") }));
    const { listed, more, sign } = valueOf(value("ways"));
    if (more) return () => false;
    if (sign !== " ") return inNoCombination(listed);
    return (cell, digit) => !inSomeOrder(listed, value("cells")[1])(cell, digit);
  };
  return anyOf(shown("why").slice(1).map(ofSentence));
}

/** The cage's combinations. Where the sentence counts some of them, its working must list them all. */
function waysOfCage({ read, lines }) {
  if (!read("ways").more) return read("ways").listed;
  const isList = ([key, { cage }]) => key.startsWith("ways") && cage[1] === read("cage");
  const { listed, more } = valueOf(lines.findLast(isList)[1].ways);
  assert.equal(more, 0, "the working leaves combinations out too");
  return listed;
}

const within = (cells, follows) => (cell, digit) => cells.includes(cell) && follows(cell, digit);

/** Each gives a test of whether a removal follows. `read` gives the value of a fact that is shown. */
const ACCOUNTS = {
  "naked-pair": ({ view, read }) =>
    within(
      view.cellsOf(read("houses")),
      (cell, digit) => !read("cells").includes(cell) && read("digits").includes(digit),
    ),
  "hidden-pair": ({ read }) => within(read("cells"), (_, digit) => !read("digits").includes(digit)),
  pointing: ({ view, read }) =>
    within(
      view.cellsOf(read("cover")),
      (cell, digit) => !view.cellsOf(read("houses")).includes(cell) && digit === only(read("digits")),
    ),
  "xy-wing"({ view, read }) {
    const holders = view.places([...read("pivot"), ...read("pincers")], read("struck"));
    return (cell, digit) => digit === only(read("struck")) && holders.every((held) => view.sees(cell, held));
  },

  "cage-digits": (reason) =>
    within(reason.view.puzzle.cages[reason.read("cage")].cells, inNoCombination(waysOfCage(reason))),
  "cage-placement": ({ read }) => among(read("any_struck").map((digit) => [only(read("targets")), digit])),
  "cage-pointing"(reason) {
    const { view, read } = reason;
    const [pointed, { cells }] = [only(read("digits")), view.puzzle.cages[read("cage")]];
    assert.ok(waysOfCage(reason).every((way) => way.includes(pointed)));
    const isReached = forbidsRepeats(view.puzzle)
      ? (cell) => read("cells").every((place) => view.sees(cell, place))
      : (cell) => view.cellsOf(read("houses")).includes(cell) && !cells.includes(cell);
    return (cell, digit) => digit === pointed && isReached(cell);
  },
  "cage-claiming"(reason) {
    const { view, read } = reason;
    const isElsewhere = (cell, digit) =>
      forbidsRepeats(view.puzzle) && digit === only(read("digits")) && !read("cells").includes(cell);
    return within(view.puzzle.cageOf[read("cells")[0]].cells, anyOf([isElsewhere, ruledOutByWhy(reason)]));
  },
  "line-total"(reason) {
    const { view, read, shown } = reason;
    const amountOf = (digit) => (shown("rest")[0] === "parity" ? digit % 2 : digit);
    const missesTheRest = (cell, digit) =>
      `${read("cells")}` === `${cell}` && amountOf(digit) !== read("rest");
    return within(view.puzzle.cageOf[read("cells")[0]].cells, anyOf([missesTheRest, ruledOutByWhy(reason)]));
  },
  "innies-outies": (reason) => within(reason.read("cells"), ruledOutByWhy(reason)),
  "cage-clash"({ read, lines }) {
    const cases = () => lines.flatMap(([key, { ways }]) => (key === "clash" ? ways[1] : []));
    return inSomeOrder(read("dropped").more ? cases() : read("dropped").listed, read("cage_cells"));
  },
};

/** Whether a step's sentence counts some ways that only its working lists. */
export const leansOnWorking = ({ facts }) =>
  [facts.ways, facts.dropped].some((ways) => facts.cage && ways?.[2]);

/** `wording` has the page's `rungs`, by id, and its `terms`. `lines` is the step's working. */
export function assertRemovalsAreShown(view, told, { rungs, terms }, lines) {
  const step = numbered(view.puzzle, told);
  const shown = shownIn(rungs[step.rung][step.sentence], step.facts);
  const read = (name) => valueOf(shown(name));
  if (step.place) return assert.deepEqual([only(read("cell")), only(read("digits"))], step.place);
  const follows = ACCOUNTS[kindOfClaim(step)]({ view, shown, read, terms, lines });
  for (const [cell, digit] of candidatesIn(step.strikes)) {
    assert.ok(among(read("strikes"))(cell, digit), "a removal is not mentioned");
    assert.ok(follows(cell, digit), `${step.rung} does not show why cell ${cell} loses ${digit}`);
  }
}

/** The candidates whose place in a cage the reason goes by, as the cage's number and some of its cells. */
function readByOrder(view, { facts, rung }) {
  const { cages } = view.puzzle;
  const house = view.cellsOf(facts.houses?.[1] ?? []);
  const [number, isInside] = [facts.cage?.[1], (cell) => house.includes(cell)];
  if (rung === "cage-pointing" && house.length)
    return [{ number, cells: cages[number].cells.filter((cell) => !isInside(cell)), digits: facts.digits }];
  if (!facts.kept) return [];
  const isOpenOutside = ({ cells }) => cells.some((cell) => !view.digits[cell] && !isInside(cell));
  const straddling = cages.flatMap((cage, other) =>
    facts.shares && isOpenOutside(cage) ? { number: other, cells: cage.cells.filter(isInside) } : [],
  );
  return [{ number, cells: cages[number].cells }, ...straddling.filter(({ cells }) => cells.length)];
}

/** No candidate that the reason takes for gone is still on the board, for want of its cage's own step. */
export function assertSkipsNoStep(view, step) {
  for (const { number, cells, digits } of readByOrder(view, numbered(view.puzzle, step))) {
    const isUsed = inSomeOrder(view.fillings(number), view.puzzle.cages[number].cells);
    for (const cell of cells) {
      const idle = view.candidates(cell).filter((digit) => !isUsed(cell, digit));
      const passedOver = idle.filter((digit) => !digits || valueOf(digits).includes(digit));
      assert.deepEqual(passedOver, [], `${step.rung} skips the step that takes ${idle} from cell ${cell}`);
    }
  }
}
