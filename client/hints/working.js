// What a reason opens out into: its cases one by one.

/** @import {Puzzle, Step, Working} from "../types.js" */
import { element } from "../site/dom.js";
import { workingsLike } from "../solver/standard.js";
import { phraseInWords } from "./sentence.js";

/** @type {(step: Step, puzzle: Puzzle) => Promise<Working>} */
export async function linesOf(step, puzzle) {
  const instances = (await workingsLike(puzzle, step))?.steps ?? [];
  return instances.find(({ facts }) => JSON.stringify(facts) === JSON.stringify(step.facts))?.working ?? [];
}

/** @type {(step: Step, puzzle: Puzzle) => Promise<HTMLElement>} */
export const workingOf = async (step, puzzle) => listOf(await linesOf(step, puzzle), puzzle);

/** @type {(lines: Working, puzzle: Puzzle) => HTMLElement} */
export function listOf(lines, puzzle) {
  const items = lines.map((line) => {
    const isCase = line[0].startsWith("not_");
    return element("li", { class: isCase ? "case" : undefined }, phraseInWords("working", line, puzzle));
  });
  return element("ul", { class: "working" }, ...items);
}
