// Ways to give a true step a false reason. Each yields spoilt copies, which keep the step's strikes.

import { sees } from "../rules.js";
import { read } from "./facts.js";
import { lostBy } from "./forcing.js";

export const changed = (step, change) => {
  const copy = structuredClone(step);
  change(copy);
  return copy;
};

const withFirst = ([first, ...rest], change) => [change(first), ...rest];

/** A value of the same kind, a little off. */
export function nudged([kind, value, ...rest], { size, cages }) {
  const next = (number, count) => (number + 1) % count;
  const otherCells = (cells) => withFirst(cells, (cell) => (cell + size + 1) % size ** 2);
  const otherDigits = (bits) => ((bits << 1) | (bits >> (size - 1))) & ((1 << size) - 1);
  const ofPhrase = ([key, values]) => [
    key,
    Object.fromEntries(Object.entries(values).map(([name, fact]) => [name, nudged(fact, { size, cages })])),
  ];
  if (kind === "houses" && rest.length) return [kind, value, ...withFirst(rest, ofPhrase)];
  const change = {
    cells: otherCells,
    anyCell: otherCells,
    digits: otherDigits,
    choice: otherDigits,
    houses: (houses) => withFirst(houses, (house) => house - (house % 9) + next(house % 9, size)),
    number: (number) => number + 1,
    cage: (cage) => next(cage, cages.length),
    ways: (ways) => ways.slice(1),
    shares: (shares) => withFirst(shares, ([amount]) => [amount + 1]),
    calculation: (terms) => withFirst(terms, ([first, ...others]) => [first + 1, ...others]),
    terms: ofPhrase,
    rules: ofPhrase,
    strikes: ([bits, cells]) => [bits, otherCells(cells)],
  }[kind];
  return [kind, change(value), ...rest];
}

export const namesIn = (sentence) => [...sentence.matchAll(/\{(\w+)\}/g)].map(([, name]) => name);

/** So that the lines alone are wrong, and not the count of them or their numbers. */
function renumber(step, by, from) {
  if (step.facts.dead_end) step.facts.length[1] += by;
  for (const { losses, facts } of step.lines) {
    for (const loss of losses) if (loss[0] > from) loss[0] += by;
    if (facts.line?.[1] > from) facts.line[1] += by;
  }
}

/** A corruption of each line that `fits`. */
const ofLines = (fits, change) => (step, context) =>
  step.lines.flatMap((line, index) =>
    fits(line, index, step, context)
      ? changed(step, (copy) => change(copy.lines[index], index, copy, context))
      : [],
  );
const hasLosses = ({ losses }) => losses.length;
const isLink = ({ key }) => /^(strong|weak)_/.test(key);

/** What cited a dropped line cites the next, which is no fault if that rules out the same candidates. */
function hasNoStandIn(_, index, { lines }, { puzzle }) {
  const citedFor = (line) => lostBy(line).filter((_, loss) => line.losses[loss][0] === index + 1);
  const [lost, next] = [lines.flatMap(citedFor).flat(), lines[index + 1]];
  if (!lost.length || !/^last_|_forces$/.test(next.key) || citedFor(next).length) return true;
  const [[cell], [digit]] = ["cell", "digit"].map((name) => read(next.facts)[name]);
  return !lost.every((gone) => (gone[1] === digit ? sees(puzzle, gone[0], cell) : gone[0] === cell));
}

const uses = (pattern) => (step) => step.lines.some(({ key }) => pattern.test(key));
const always = () => true;
/** A rung, another with the same facts, and whether a step of the first is surely not one of the second. */
const MISNOMERS = [
  ["skyscraper", "two-string-kite", always],
  ["two-string-kite", "skyscraper", always],
  ["naked-quad", "hidden-quad", always],
  ["hidden-quad", "naked-quad", always],
  ["finned-x-wing", "finned-swordfish", always],
  ["finned-swordfish", "finned-jellyfish", always],
  ["finned-jellyfish", "jellyfish", always],
  ["unique-rectangle", "hidden-rectangle", always],
  ["hidden-rectangle", "unique-rectangle", always],
  ["x-chain", "xy-chain", always],
  ["xy-chain", "x-chain", always],
  ["aic", "x-chain", uses(/_cell/)],
  ["aic", "xy-chain", uses(/strong_house/)],
  ["grouped-aic", "aic", uses(/_group/)],
  ["als-xy-wing", "als-xz", always],
  ["forcing-net", "forcing-chain", (step) => step.lines.slice(0, -2).some(({ losses }) => losses.length > 1)],
];

/** Each is given the step, and `{puzzle, sentences, lineWords}`: its rung's sentences, and those of lines. */
export const OF_WORDS = {
  "a wrong cell, digit, house or number in the sentence": (step, { puzzle, sentences }) =>
    namesIn(sentences[step.sentence]).map((name) =>
      changed(step, ({ facts }) => (facts[name] = nudged(facts[name], puzzle))),
    ),
  "a wrong cell, digit, house, cage or way in a line": (step, { puzzle, lineWords }) =>
    step.lines.flatMap(({ key, facts }, index) =>
      namesIn(lineWords[key])
        .filter((name) => name !== "losses")
        .map((name) =>
          changed(step, ({ lines }) => (lines[index].facts[name] = nudged(facts[name], puzzle))),
        ),
    ),
  "another of the rung's sentences": (step, { sentences }) =>
    Object.keys(sentences)
      .filter((key) => key.endsWith("sentence") && key !== step.sentence)
      .map((sentence) => ({ ...step, sentence })),
  "another rung's name": (step) =>
    MISNOMERS.filter(([own, , isNot]) => own === step.rung && isNot(step)).map(([, rung]) => ({
      ...step,
      rung,
    })),

  "a dropped line": ofLines(hasNoStandIn, (_, index, step) => {
    step.lines.splice(index, 1);
    renumber(step, -1, index + 1);
  }),
  "a needless line": ofLines(always, (line, index, step) => {
    step.lines.splice(index, 0, structuredClone(line));
    renumber(step, 1, index + 1);
  }),
  "links out of order": ofLines(
    (line, index, { lines }) => index > 1 && isLink(line) && isLink(lines[index - 2]),
    (line, index, { lines }) => ([lines[index], lines[index - 2]] = [lines[index - 2], line]),
  ),
  "a link of the other kind": ofLines(
    (line) => isLink(line) && line.key !== "strong_set",
    (line) => (line.key = line.key.replace(/^[a-z]+/, (kind) => (kind === "weak" ? "strong" : "weak"))),
  ),
  "a group with a cell left out": ofLines(
    (line) => isLink(line) && line.facts.to[1].length > 1,
    (line) => line.facts.to[1].pop(),
  ),

  "a dropped loss": ofLines(
    ({ losses, facts }) => losses.length && !facts.cage,
    (line) => line.losses.pop(),
  ),
  "a loss that cites its own line": ofLines(hasLosses, (line, index) => (line.losses[0][0] = index + 1)),
  "a loss that its line does not cause": ofLines(
    ({ key, losses }) => key === "no_digit" && losses.length > 1,
    ({ losses }) => ([losses[0][0], losses[1][0]] = [losses[1][0], losses[0][0]]),
  ),
  "a wrong depth": ofLines(hasLosses, (line) => line.depth++),
  "a way that is not counted": ofLines(
    ({ facts }) => facts.ways,
    ({ facts }) => facts.ways[2]++,
  ),
};

/**
 * The argument with a line moved inside the supposition that follows it, where it still holds. A later
 * line then cites it after it has been withdrawn, and nothing else is wrong.
 */
export const citingWithdrawn = ofLines(
  (line, index, { lines }) => {
    if (!hasLosses(line) || lines[index + 1].key !== "suppose_too") return false;
    const end = lines.findIndex(({ facts }) => facts.line?.[1] === index + 2);
    return lines.slice(end).some(({ losses }) => losses.some(([number]) => number === index + 1));
  },
  (line, index, { lines }) => {
    const swapped = (number) => ({ [index + 1]: index + 2, [index + 2]: index + 1 })[number] ?? number;
    lines.splice(index, 2, lines[index + 1], { ...line, depth: line.depth + 1 });
    for (const { losses, facts } of lines) {
      for (const loss of losses) loss[0] = swapped(loss[0]);
      if (facts.line) facts.line[1] = swapped(facts.line[1]);
    }
  },
);

export const OF_PICTURES = {
  "a link drawn to another cell": ofLines(
    ({ links }) => links.length,
    ({ links }, _, step) => (links[0].to[0] = step.digits.findIndex(Boolean)),
  ),
  "a strong link drawn as weak": ofLines(
    ({ key }) => key.startsWith("strong_"),
    ({ links }) => (links.at(-1).kind = "weak"),
  ),
  "a chain drawn without its last link": (step) =>
    step.lines.some(isLink) ? [changed(step, ({ links }) => links.pop())] : [],
  "a loss that is not crossed out": ofLines(hasLosses, ({ strikes }) => strikes.fill(0)),
  "a cross on a candidate that the line leaves": ofLines(
    ({ key }) => key.startsWith("last_"),
    ({ strikes, facts }) => (strikes[facts.cell[1][0]] |= facts.digit[1]),
  ),
};
