// What a verdict offers next. Hints, the walkthrough and play are the game page's; the rest is shown on the grid.

/** @import {Choice, Puzzle, Words} from "../types.js" */
/** @import {Overlay} from "./draft-board.js" */
/** @import {Diagnosis} from "./examine.js" */
import { range } from "../board/digits.js";
import { linkTo } from "../game/catalogue.js";
import { cellNames } from "../hints/sentence.js";
import { amount, say } from "../language/words.js";
import { progressLink } from "../links/progress.js";
import { sudokuPadLink } from "../links/sudokupad.js";
import { home, site } from "../site/data.js";
import { button, element, set } from "../site/dom.js";

/** @typedef {(overlay: Overlay, isAskedFor?: boolean) => void} Show One that is asked for is scrolled into view. */

/** More would bury the sentence, and they are marked on the grid. */
const MOST_NAMED = 8;

/** @param {string} command */
export const isOn = (command) => !site.commandsOff.includes(command);

/** @type {(href: string | URL, key: string, isFirst?: boolean) => HTMLElement} */
export const buttonLink = (href, key, isFirst) =>
  element("a", { class: isFirst ? "button primary" : "button", href }, say(key));

/** @type {(...offers: (HTMLElement | false | undefined)[]) => HTMLElement} */
const row = (...offers) =>
  element("span", { class: "offers" }, ...offers.flatMap((each) => (each ? [each, " "] : [])));

/**
 * Buttons of which at most one is down, and has its overlay on the grid.
 * @type {(show: Show, overlays: [label: string, overlay: Overlay][], otherwise?: Overlay) => HTMLElement[]}
 */
function switches(show, overlays, otherwise = {}) {
  const buttons = overlays.map(([label, overlay], index) => {
    function press() {
      const wasDown = buttons[index].getAttribute("aria-pressed") === "true";
      buttons.forEach((each, other) => set(each, { "aria-pressed": other === index && !wasDown }));
      show(wasDown ? otherwise : overlay, true);
    }
    return button(label, press, { "aria-pressed": false });
  });
  return buttons;
}

/**
 * For a puzzle with one solution. `nextStep` takes the place of the usual link to a hint.
 * @type {(puzzle: Puzzle, choice: Choice, solution: number[], entries: number[], show: Show,
 *   nextStep?: HTMLElement) => HTMLElement}
 */
export function offersFor(puzzle, choice, solution, entries, show, nextStep) {
  const digits = puzzle.givens.map((given, cell) => given || entries[cell] || 0);
  const hasEntries = entries.some(Boolean);
  const wrong = range(digits.length).filter((cell) => digits[cell] && digits[cell] !== solution[cell]);
  // The game page does not take a finished grid from a link.
  const isFinished = digits.every(Boolean) && !wrong.length;
  const start = new URL(`${puzzle.game}/${linkTo(choice)}`, home);

  const finding = element("span", { class: "finding" });
  const [reveal] = switches(show, [[say("own.show_solution"), { solution }]]);
  function checkEntries() {
    set(reveal, { "aria-pressed": false });
    finding.textContent = wrong.length
      ? say("own.wrong_entries", { cells: cellNames(wrong, puzzle) })
      : say("own.right_entries");
    show({ wrong }, true);
  }
  const hint = () =>
    buttonLink(progressLink(puzzle, choice, { digits }, { explainsHint: true }), "own.hint", true);
  const givesHint = isOn("hint") && !isFinished;
  return row(
    finding,
    givesHint && (nextStep ?? hint()),
    isOn("reveal") && reveal,
    isOn("check") && hasEntries && button(say("own.check_entries"), checkEntries),
    isOn("walkthrough") && buttonLink(`${start}&walkthrough=1`, "board.walkthrough"),
    hasEntries && !isFinished
      ? buttonLink(progressLink(puzzle, choice, { digits }), "own.play_on", !givesHint)
      : buttonLink(start, "own.play", !givesHint),
    sudokuPadLink(puzzle, choice),
  );
}

/**
 * For a puzzle with no solution, or several. It marks the grid at once.
 * @type {(puzzle: Puzzle, diagnosis: Diagnosis, show: Show) => Words}
 */
export function explain(puzzle, { solutions, suspects, conflict = [] }, show) {
  /** @type {(cells: number[]) => string} */
  const see = (cells) =>
    cells.length > MOST_NAMED ? "" : ` ${say("own.see", { cells: cellNames(cells, puzzle) })}`;
  if (solutions.length > 1) {
    const [one, other] = solutions;
    const differing = range(one.length).filter((cell) => one[cell] !== other[cell]);
    const words = say("own.differ", { count: amount(differing.length) }) + see(differing);
    show({ differing });
    if (!isOn("reveal")) return [words];
    /** @type {[string, Overlay][]} */
    const overlays = solutions.map((solution, index) => [
      say("own.solution", { number: index + 1 }),
      { solution, differing },
    ]);
    const buttons = switches(show, overlays, { differing });
    set(buttons[0], { "aria-pressed": true });
    show(overlays[0][1]);
    return [words, " ", row(...buttons)];
  }
  const clues = suspects ?? conflict;
  // Among further rules, only the givens are doubted.
  const cages = puzzle.statements ? 0 : puzzle.cages.length;
  const all = cages || puzzle.givens.filter(Boolean).length;
  // Marking every clue would point to none.
  if (!clues.length || (!suspects && clues.length >= all && all > MOST_NAMED)) return [];
  show({ conflicts: clues.flatMap(({ cells }) => cells) });
  const kind = clues.some(({ isCage }) => isCage) ? "clue" : "given";
  const key = suspects ? `suspect_${kind}${clues.length > 1 ? "s" : ""}` : `conflicting_${kind}s`;
  return [say(`own.${key}`) + see(clues.map(({ cells }) => cells[0]))];
}
