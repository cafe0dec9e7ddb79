// Following a step's argument on the game page: a list of its lines, each with a picture of its own.

/** @import {Scene} from "../game/scene.js" */
/** @import {Step, Words} from "../types.js" */
/** @import {Guide, Pages} from "./guide.js" */
import { isAvailable } from "../game/commands.js";
import { dispatch } from "../game/dispatch.js";
import { amount, say } from "../language/words.js";
import { button, element, set } from "../site/dom.js";
import { lineInWords, listOfLines } from "./argument.js";
import { conclusionOf, stepInWords } from "./guide.js";
import { cellNames } from "./sentence.js";

/** The page before the first line: the step as a whole. */
const OVERVIEW = -1;
/** No one can check a longer argument against the board. */
const MOST_LINES = 60;

/**
 * The page of a step, from which the pager or the list leads through the step's lines.
 * @type {(page: Guide, scene: Scene, show: (guide: Guide) => void) => Guide}
 */
export function withArgument(page, scene, show) {
  const { puzzle } = scene.session;
  const { step, pages, isWalkthrough, message = [] } = page;
  const lines = step?.lines;
  if (!step || !pages || !lines?.length) return page;
  if (lines.length > MOST_LINES) return withoutArgument(page, step, pages, scene);
  const list = listOfLines(lines, puzzle, (index) => show(turn(index)));
  const follow = button(say("argument.follow"), () => show(turn(0)));

  /** @type {(index: number) => Guide} */
  const turn = (index) => {
    if (index === lines.length) return pages.turn(pages.index + 1);
    [...list.children].forEach((item, place) => set(item, { "aria-current": place === index || undefined }));
    // In a walkthrough, the last line leads on to the next step.
    const last = isWalkthrough ? lines.length : lines.length - 1;
    const argument = { index, first: OVERVIEW, last, steps: pages.steps, turn };
    if (index === OVERVIEW && isWalkthrough)
      return { ...page, lines: list, message: [...message, " ", follow] };
    if (index === OVERVIEW) return { ...page, lines: list, argument };

    const { marks, links, strikes } = lines[index];
    const conclusion = conclusionOf(step, puzzle);
    // A screen reader has heard it once.
    set(conclusion, { "aria-hidden": true });
    const counter = say("argument.line", { number: amount(index + 1), count: amount(lines.length) });
    const line = element("span", { class: "current-line" }, ...lineInWords(lines[index], puzzle));
    const words = [conclusion, " ", element("small", {}, counter), " ", line];
    return { ...page, lines: list, argument, step: { ...step, marks, links, strikes }, message: words };
  };
  return turn(OVERVIEW);
}

/**
 * Says that the argument is too long, and offers the step, or the digit of the cell that it is about.
 * @type {(page: Guide, step: Step, pages: Pages, scene: Scene) => Guide}
 */
function withoutArgument(page, step, { steps, index }, scene) {
  const { puzzle } = scene.session;
  const cell = step.strikes.findIndex(Boolean);
  /** @type {(Node | string)[]} */
  const reason = [say("argument.too_long", { count: amount(step.lines?.length ?? 0) })];
  if (!page.isWalkthrough) reason.push(" ", say("argument.take_anyway"), ...offerOfDigit(cell, scene));
  // The rest of its picture would need the argument.
  const picture = { marks: [{ tint: "struck", cells: [cell], digits: 0 }], links: [] };
  return { ...page, step: { ...step, ...picture }, message: stepInWords(steps, index, puzzle, reason) };
}

/**
 * A button to follow some words, unless the site has Reveal turned off.
 * @type {(cell: number, scene: Scene) => Words}
 */
export function offerOfDigit(cell, scene) {
  if (!isAvailable("reveal", scene)) return [];
  const reveal = () => {
    scene.board.select(cell);
    dispatch(scene, "reveal");
  };
  return [" ", button(say("argument.reveal", { cell: cellNames([cell], scene.session.puzzle) }), reveal)];
}
