// A step in words. `src/words/sentence.rs` does the same for the lessons.

/** @import {Fact, Puzzle, Step} from "../types.js" */
import { element, fill, game, root, say } from "./page.js";
import { digitsIn, place } from "./puzzle.js";

const rungs = Object.fromEntries(game.rungs);

/**
 * "a, b and c".
 * @type {(items: (string | number)[], conjunction?: string) => string}
 */
function list(items, conjunction = "and") {
  const last = `${items.at(-1)}`;
  return items.length > 1
    ? say(`terms.${conjunction}`, { others: items.slice(0, -1).join(", "), last })
    : last;
}

/** @type {(cells: number[], puzzle: Puzzle) => string} */
export const cellNames = (cells, { size }) =>
  list(
    cells.map(
      (cell) =>
        `r${place(cell, size)
          .map((index) => index + 1)
          .join("c")}`,
    ),
  );

/** @type {(fact: Fact, puzzle: Puzzle) => string} */
export function factInWords(fact, puzzle) {
  switch (fact[0]) {
    case "cells":
      return cellNames(fact[1], puzzle);
    case "digits":
    case "choice":
      return list(digitsIn(fact[1]), fact[0] === "choice" ? "or" : "and");
    case "houses": {
      const kind = ["box", "row", "column"][Math.floor(fact[1][0] / 9)];
      return say(`terms.${kind}${fact[1].length > 1 ? "s" : ""}`, {
        number: list(fact[1].map((house) => (house % 9) + 1)),
      });
    }
    case "cage": {
      const { cells, target, sign } = puzzle.cages[fact[1]];
      return say("terms.cage", { clue: target + sign, cell: cellNames(cells.slice(0, 1), puzzle) });
    }
    case "number":
      return `${fact[1]}`;
    case "parity":
      return say(fact[1] ? "terms.odd" : "terms.even");
    case "ways": {
      const [, listed, count, sign] = fact;
      const ways = listed.map((way) => (sign === " " ? `(${way.join(", ")})` : way.join(sign)));
      return list(count ? [...ways, say("terms.more_ways", { count })] : ways, "or");
    }
    case "shares": {
      const [, amounts, sign] = fact;
      const terms = amounts.map((choices) =>
        choices.length > 1 && amounts.length > 1 ? `(${list(choices, "or")})` : list(choices, "or"),
      );
      return terms.join(` ${sign} `);
    }
    case "strikes": {
      const [, ...groups] = fact;
      return groups
        .map(([digits, cells]) =>
          say("terms.strike", { digits: list(digitsIn(digits)), cells: cellNames(cells, puzzle) }),
        )
        .join("; ");
    }
  }
}

/**
 * The names in it have the tints that their cells have on the board.
 * @type {(step: Step, puzzle: Puzzle) => (Node | string)[]}
 */
export function sentence(step, puzzle) {
  return fill(rungs[step.rung][step.sentence] ?? "", (name) => {
    const text = factInWords(step.facts[name], puzzle);
    const role = /^(cells?|digits|pivot|pincers|rival)$/.test(name)
      ? "pattern"
      : /targets|struck|strikes/.test(name) && "struck";
    return role ? element("mark", { class: role }, text) : text;
  });
}

/**
 * The rung's name, as a link to its lesson.
 * @param {string} id
 */
export const rungLink = (id, from = game) =>
  element(
    "a",
    { href: new URL(`${from.id}/techniques/${id}/`, root) },
    Object.fromEntries(from.rungs)[id].title,
  );

/**
 * The place in `steps` of the first one that is highest on the ladder.
 * @param {Step[]} steps
 */
export function hardest(steps) {
  const heights = steps.map((step) => Object.keys(rungs).indexOf(step.rung));
  return heights.indexOf(Math.max(...heights));
}
