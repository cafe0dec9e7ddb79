// What a reason opens out into: its cases one by one.

/** @import {Layers, Puzzle, Step, Working} from "../types.js" */
/** @import {Guide} from "../play/guide.js" */
import "./words.js";
import { element, say } from "../play/page.js";
import { factInWords } from "../play/sentence.js";
import { waysLeft, workingsLike } from "./questions.js";

/** @type {(step: Step, puzzle: Puzzle) => Promise<Working>} */
export async function linesOf(step, puzzle) {
  const instances = (await workingsLike(puzzle, step))?.steps ?? [];
  return instances.find(({ facts }) => JSON.stringify(facts) === JSON.stringify(step.facts))?.working ?? [];
}

/** @type {(step: Step, puzzle: Puzzle) => Promise<HTMLElement>} */
export const workingOf = async (step, puzzle) => listOf(await linesOf(step, puzzle), puzzle);

/** @type {(cell: number, puzzle: Puzzle, board: Layers) => Promise<Guide>} */
export async function combinationsAt(cell, puzzle, board) {
  const cage = puzzle.cageOf[cell];
  if (!cage?.sign) return { message: [] };
  const answer = await waysLeft(puzzle, board, puzzle.cages.indexOf(cage));
  if (!answer) return { message: [say("own.too_hard")] };
  const { ways, candidates, working } = answer;
  const message = ways[1].length
    ? say("working.left", { ways: factInWords(ways, puzzle) })
    : say("working.none_left");
  return { message: [message], cage: { cells: cage.cells, candidates }, working: listOf(working, puzzle) };
}

/** @type {(lines: Working, puzzle: Puzzle) => HTMLElement} */
function listOf(lines, puzzle) {
  const items = lines.map(([key, facts]) => {
    const values = Object.entries(facts).map(([name, fact]) => [name, factInWords(fact, puzzle)]);
    const text = say(`working.${key}`, Object.fromEntries(values));
    return element("li", { class: key.startsWith("not_") ? "case" : undefined }, text);
  });
  return element("ul", { class: "working" }, ...items);
}
