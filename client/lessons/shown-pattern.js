// A drill on a chain or on almost locked sets. The pattern is drawn, and the player says what it removes.

/** @import {Puzzle, Step} from "../types.js" */
import { factInWords, phraseInWords } from "../hints/sentence.js";
import { say } from "../language/words.js";

/** @param {Step} step */
const isChain = (step) => "start" in step.facts;

/** @type {(step: Step) => Step} */
export const withoutConclusion = (step) => ({
  ...step,
  marks: step.marks.filter((mark) => mark.tint !== "struck"),
  strikes: step.strikes.map(() => 0),
});

/** @param {Step} step */
export const questionAbout = (step) => say(isChain(step) ? "learn.drill_chain" : "learn.drill_sets");

/**
 * The first miss is told what to reason from, and later ones where that leads.
 * @type {(step: Step, puzzle: Puzzle, misses: number) => string}
 */
export function clueAbout(step, puzzle, misses) {
  if (misses > 1) return say("learn.drill_look", { where: factInWords(step.facts.targets, puzzle) });
  return phraseInWords("learn", [isChain(step) ? "drill_ends" : "drill_follow", step.facts], puzzle);
}
