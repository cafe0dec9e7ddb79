// A step in words. `src/language/words/sentence.rs` does the same for the lessons.

/** @import {Counted, Fact, Game, Line, Phrase, Puzzle, RungWords, Step, Value, Ways, Words} from "../types.js" */
import { digitsIn, place } from "../board/digits.js";
import { languageOfLine } from "../language/borrowed.js";
import { list } from "../language/list.js";
import { amount, counted, fill, say } from "../language/words.js";
import { game, home, site } from "../site/data.js";
import { element } from "../site/dom.js";

/** @type {(id: string, from: Game) => RungWords} */
const wordsOf = (id, from) => Object.fromEntries(from.rungs)[id];

/** @type {(cells: number[], puzzle: Pick<Puzzle, "size">, conjunction?: "and" | "or") => Counted} */
export function cellNames(cells, { size }, conjunction) {
  const places = cells.map((cell) => place(cell, size));
  return list(
    places.map(([row, column]) => say("terms.cell", { row: row + 1, column: column + 1 })),
    conjunction,
  );
}

/** Houses are numbered nine to a kind, in this order. */
const HOUSE_TERMS = [
  ["box", "boxes"],
  ["row", "rows"],
  ["column", "columns"],
];

/**
 * "boxes 1 and 2 and row 3", and then the houses that have `names`.
 * @type {(houses: number[], names: string[]) => Counted}
 */
function houseNames(houses, names) {
  const byKind = HOUSE_TERMS.flatMap(([singular, plural], kind) => {
    const numbers = houses.filter((house) => Math.floor(house / 9) === kind).map((house) => (house % 9) + 1);
    if (!numbers.length) return [];
    return say(`terms.${numbers.length > 1 ? plural : singular}`, { number: list(numbers) });
  });
  return counted(`${list([...byKind, ...names])}`, houses.length + names.length);
}

/**
 * The ways have one sign between them or, if the cage hides its operation, one each. Orders have a space.
 * @param {Ways} fact
 */
export const waysInWords = ([, listed, , signs]) =>
  listed.map((way, index) => (signs === " " ? `(${way.join(", ")})` : way.join(signs[index] ?? signs)));

/** @type {(fact: Fact, puzzle: Puzzle) => Value} */
export function factInWords(fact, puzzle) {
  switch (fact[0]) {
    case "cells":
      return cellNames(fact[1], puzzle);
    case "anyCell":
      return cellNames(fact[1], puzzle, "or");
    case "digits":
    case "choice":
      return list(digitsIn(fact[1]), fact[0] === "choice" ? "or" : "and");
    case "houses": {
      const [, numbered, ...named] = fact;
      return houseNames(numbered, phrasesInWords("rules", named, puzzle));
    }
    case "cage": {
      const { cells, clue } = puzzle.cages[fact[1]];
      return say("terms.cage", { clue, cell: cellNames(cells.slice(0, 1), puzzle) });
    }
    case "number":
      return fact[1];
    case "parity":
      return say(fact[1] ? "terms.odd" : "terms.even");
    case "ways": {
      const ways = waysInWords(fact);
      const count = fact[2];
      return list(count ? [...ways, say("terms.more_ways", { count: amount(count) })] : ways, "or");
    }
    case "shares": {
      const [, amounts, sign] = fact;
      const terms = amounts.map((choices) =>
        choices.length > 1 && amounts.length > 1 ? `(${list(choices, "or")})` : list(choices, "or"),
      );
      return counted(terms.join(` ${sign} `), terms.length);
    }
    case "calculation": {
      const [, terms, sign, total] = fact;
      const inverse = sign === "×" ? "÷" : "−";
      const texts = terms.map((term) => (term.length > 1 ? `(${term.join(` ${inverse} `)})` : term[0]));
      return `${texts.join(` ${sign} `)} = ${total}`;
    }
    case "terms":
    case "rules": {
      const [section, ...phrases] = fact;
      return counted(phrasesInWords(section, phrases, puzzle).join(" "), phrases.length);
    }
    case "strikes": {
      const [, ...groups] = fact;
      const texts = groups.map(([digits, cells]) =>
        say("terms.strike", { digits: list(digitsIn(digits)), cells: cellNames(cells, puzzle) }),
      );
      const count = groups.reduce((sum, [digits, cells]) => sum + digitsIn(digits).length * cells.length, 0);
      return counted(texts.join(say("terms.between_strikes")), count);
    }
  }
}

/** @type {(section: string, phrase: Phrase, puzzle: Puzzle) => string} */
export function phraseInWords(section, [key, facts], puzzle) {
  const values = Object.entries(facts).map(([name, fact]) => [name, factInWords(fact, puzzle)]);
  return say(`${section}.${key}`, Object.fromEntries(values));
}

/** @type {(section: string, phrases: Phrase[], puzzle: Puzzle) => string[]} */
const phrasesInWords = (section, phrases, puzzle) =>
  phrases.map((phrase) => phraseInWords(section, phrase, puzzle));

/** @type {(step: Step, puzzle: Puzzle, from?: Game) => Words} */
export const sentence = (step, puzzle, from = game) =>
  fillTinted(wordsOf(step.rung, from)[step.sentence], step.tints, (name) =>
    factInWords(step.facts[name], puzzle),
  );

/**
 * The sentence, for after its conclusion: without its last part, if that says the same.
 * @type {(step: Step, puzzle: Puzzle) => Words}
 */
export function reasonOf(step, puzzle) {
  const whole = wordsOf(step.rung, game)[step.sentence];
  const ending = ` ${site.words.play.conclusion_strike}`;
  const start = whole.slice(0, -ending.length);
  // The start has to stand by itself, and a borrowed sentence is known by its whole text.
  const isRepeated = whole.endsWith(ending) && /[.}]$/.test(start) && !languageOfLine(whole);
  return fillTinted(isRepeated ? start : whole, step.tints, (name) => factInWords(step.facts[name], puzzle));
}

/**
 * The names in it have the tints that their cells have on the board.
 * @type {(template: string, tints: Line["tints"], valueOf: (name: string) => Value) => Words}
 */
export const fillTinted = (template, tints, valueOf) =>
  fill(template, valueOf, (text, name) =>
    tints[name] ? element("mark", { class: tints[name] }, text) : text,
  );

/**
 * The rung's name, as a link to its lesson, which may be another game's.
 * @param {string} id
 */
export function rungLink(id, from = game) {
  const { title, host } = wordsOf(id, from);
  const lesson = `${host ?? from.id}/techniques/${id}/${host ? `?from=${from.id}` : ""}`;
  return element("a", { href: new URL(lesson, home) }, title);
}

/**
 * Whether a step's sentence opens out into cases.
 * @param {Step} [step]
 */
export const hasWorking = (step) => !!(step?.facts.cage || step?.facts.shares);

/**
 * The place in `steps` of the first one that is highest on the ladder.
 * @param {Step[]} steps
 */
export function hardest(steps) {
  const heights = steps.map((step) => game.rungs.findIndex(([id]) => id === step.rung));
  return heights.indexOf(Math.max(...heights));
}
