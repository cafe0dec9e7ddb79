// What a reason opens out into: its cases one by one, from a wasm module of their own.

/** @import {Marks, Puzzle, Step, Working} from "../types.js" */
/** @import {Guide} from "../play/guide.js" */
import "./words.js";
import { element, say } from "../play/page.js";
import { factInWords } from "../play/sentence.js";
import { boardWords, loadWasm } from "../play/solver.js";

/**
 * The position in which a step is taken, as the words of a request.
 * @type {(step: Step, puzzle: Puzzle) => string[]}
 */
export function positionWords({ digits, candidates }, { size }) {
  const struck = candidates.map((left) => ((1 << size) - 1) & ~left);
  return boardWords({ digits, struck, removed: struck.map(() => 0) });
}

/** @type {(step: Step, puzzle: Puzzle) => Promise<Working>} */
export async function linesOf(step, puzzle) {
  const ask = await loadWasm("working");
  /** @type {{facts: Step["facts"], working: Working}[]} */
  const instances = ask("workings", puzzle.text, ...positionWords(step, puzzle), step.rung)?.steps ?? [];
  return instances.find(({ facts }) => JSON.stringify(facts) === JSON.stringify(step.facts))?.working ?? [];
}

/** @type {(step: Step, puzzle: Puzzle) => Promise<HTMLElement>} */
export const workingOf = async (step, puzzle) => listOf(await linesOf(step, puzzle), puzzle);

/** @type {(cage: number, puzzle: Puzzle, marks: Marks) => Promise<Guide>} */
export async function combinationsOf(cage, puzzle, marks) {
  const { cells, sign } = puzzle.cages[cage];
  if (!sign) return { message: [] };
  const answer = (await loadWasm("working"))("cage", puzzle.text, ...boardWords(marks), `${cage}`);
  if (!answer) return { message: [say("own.too_hard")] };
  const { ways, candidates, working } = answer;
  const message = ways[1].length
    ? say("working.left", { ways: factInWords(ways, puzzle) })
    : say("working.none_left");
  return { message: [message], cage: { cells, candidates }, working: listOf(working, puzzle) };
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
