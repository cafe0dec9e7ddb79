// A chain or a forcing argument, line by line. The build words the same lines for the lessons.

/** @import {Line, Puzzle, Words} from "../types.js" */
/** @import {Guide} from "./guide.js" */
import { list } from "../language/list.js";
import { amount, say } from "../language/words.js";
import { site } from "../site/data.js";
import { button, element, set } from "../site/dom.js";
import { factInWords, fillTinted } from "./sentence.js";

/** The page before the first line: the step as a whole. */
const OVERVIEW = -1;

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

/**
 * The page of a step, from which the pager or a button leads through the step's lines.
 * @param {Guide} page
 * @param {Puzzle} puzzle
 * @param {(guide: Guide) => void} show
 * @returns {Guide}
 */
export function withArgument(page, puzzle, show) {
  const { step, pages, isWalkthrough, message = [] } = page;
  const lines = step?.lines;
  if (!step || !pages || !lines?.length) return page;
  const working = listOfLines(lines, puzzle, (index) => show(turn(index)));
  const follow = button(say("argument.follow"), () => show(turn(0)));

  /** @type {(index: number) => Guide} */
  const turn = (index) => {
    if (index === lines.length) return pages.turn(pages.index + 1);
    [...working.children].forEach((item, place) =>
      set(item, { "aria-current": place === index || undefined }),
    );
    // In a walkthrough, the last line leads on to the next step.
    const last = isWalkthrough ? lines.length : lines.length - 1;
    const argument = { index, first: OVERVIEW, last, steps: pages.steps, turn };
    if (index === OVERVIEW && isWalkthrough) return { ...page, working, message: [...message, " ", follow] };
    if (index === OVERVIEW)
      return { ...page, working, argument, message: [...message, " ", say("argument.press_next")] };

    const { marks, links, strikes } = lines[index];
    const number = element(
      "small",
      {},
      say("argument.line", { number: amount(index + 1), count: amount(lines.length) }),
    );
    const words = [number, " ", ...lineInWords(lines[index], puzzle)];
    return { ...page, working, argument, step: { ...step, marks, links, strikes }, message: words };
  };
  return turn(OVERVIEW);
}
