// What is drawn for a step, and for each of its lines, against what the words say.

import assert from "node:assert/strict";
import { atLine, read } from "./facts.js";
import { FORCING, lostBy } from "./forcing.js";
import { Grid, assertSame, candidatesIn } from "./grid.js";
import { nodeOf } from "./links.js";

/** By the rules alone, between two single candidates. */
function isTrueLink(grid, { kind, from, to }) {
  if (!grid.has(...from) || !grid.has(...to)) return false;
  if (!grid.clashes(from, { cells: [to[0]], digit: to[1] })) return false;
  if (kind === "weak") return true;
  if (from[0] === to[0]) return grid.candidates(from[0]).length === 2;
  return grid.housesWith([from[0], to[0]]).some((house) => grid.places(house, from[1]).length === 2);
}

const isOf = ([cell, digit], node) => node.cells.includes(cell) && digit === node.digit;

/** The link that a line states, if it does. One to a group is drawn to any one of its cells. */
function statedBy({ key, facts: told }) {
  const facts = read(told);
  if (key === "colours")
    return { kind: "strong", from: nodeOf(facts.from, facts.digit), to: nodeOf(facts.to, facts.digit) };
  if (!/^(strong|weak)_/.test(key)) return undefined;
  const [kind] = key.split("_");
  return { kind, from: nodeOf(facts.from, facts.from_digit), to: nodeOf(facts.to, facts.to_digit) };
}

const draws = (link, stated) =>
  link.kind === stated.kind && isOf(link.from, stated.from) && isOf(link.to, stated.to);

/** The candidates that a line says are false. */
function crossedBy(line) {
  const { strikes = [], cell, digit, digits } = read(line.facts);
  const denied = line.key === "refuted" ? digit : line.key.endsWith("_rules_out") ? digits : [];
  const all = [...strikes, ...lostBy(line).flat(), ...denied.map((each) => [cell[0], each])];
  return [...new Set(all.map(String))];
}

export function assertDrawingHolds(puzzle, step) {
  const grid = new Grid(puzzle, { digits: step.digits, candidates: step.candidates });
  const stated = step.lines.map(statedBy).filter(Boolean);

  function checkPicture({ links, marks }) {
    for (const link of links) {
      const isTrue = isTrueLink(grid, link) || stated.some((each) => draws(link, each));
      assert.ok(isTrue, `the ${link.kind} link drawn from ${link.from} to ${link.to} is not one`);
    }
    for (const { tint, cells, digits } of marks.filter((mark) => mark.digits && mark.cells.length))
      assert.ok(
        cells.some((cell) => step.candidates[cell] & digits),
        `a ${tint} mark is on no candidate`,
      );
  }

  checkPicture(step);
  if (!(step.rung in FORCING))
    assert.ok(
      step.links.length === stated.length && stated.every((each, index) => draws(step.links[index], each)),
      "the links drawn are not those of the lines",
    );
  step.lines.forEach((line, index) =>
    atLine(index, () => {
      const [own, crossed] = [statedBy(line), crossedBy(line)];
      checkPicture(line);
      assertSame(candidatesIn(line.strikes), crossed, "other candidates are crossed out");
      if (own)
        assert.ok(
          line.links.some((link) => draws(link, own)),
          "its own link is not drawn",
        );
      else
        for (const { kind, from, to } of line.links)
          assert.ok(crossed.includes(`${kind === "weak" ? to : from}`), "a link is about something else");
    }),
  );
}
