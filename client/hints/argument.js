// A chain or a forcing argument, line by line. The build words the same lines for the lessons.

/** @import {Line, Puzzle, Words} from "../types.js" */
import { list } from "../language/list.js";
import { say } from "../language/words.js";
import { site } from "../site/data.js";
import { element } from "../site/dom.js";
import { factInWords, fillTinted } from "./sentence.js";

/** @type {(line: Line, puzzle: Puzzle) => Words} */
export function lineInWords(line, puzzle) {
  const losses = line.losses.map(([number, lost]) => {
    const values = { line: number, lost: factInWords(lost, puzzle) };
    return say(lost[0] === "strikes" ? "argument.removes" : "argument.rules_out", values);
  });
  return fillTinted(site.words.argument[line.key], line.tints, (name) =>
    name === "losses" ? list(losses) : factInWords(line.facts[name], puzzle),
  );
}

/**
 * With `choose`, each line is a button.
 * @type {(lines: Line[], puzzle: Puzzle, choose?: (index: number) => void) => HTMLElement}
 */
export function listOfLines(lines, puzzle, choose) {
  const items = lines.map((line, index) => {
    const words = element(choose ? "button" : "span", {}, ...lineInWords(line, puzzle));
    if (choose) words.onclick = () => choose(index);
    words.style.setProperty("--depth", `${Math.max(line.depth - 1, 0)}`);
    return element("li", {}, words);
  });
  return element("ol", { class: "argument" }, ...items);
}
