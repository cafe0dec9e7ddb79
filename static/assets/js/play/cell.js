// What one cell holds: its digit or notes and its clue, both drawn and spoken.

/** @import {Cage, Puzzle} from "../types.js" */
import { element, say } from "./page.js";
import { bit, digitsIn, place } from "./puzzle.js";

/**
 * All but `digit` and `flags` are sets of digits. `flags` are keys of words, such as `conflict`.
 * @typedef {{digit: number, noted: number, struck: number, stressed: number, impossible: number,
 *   flags: string[]}} Content
 */

/** @type {(target: HTMLElement, cell: number, puzzle: Puzzle, content: Content) => void} */
export function drawCell(target, cell, { size, givens, cages, regions }, content) {
  const { digit, noted, impossible, flags } = content;
  const [[row, column], cage] = [place(cell, size), cages[regions[cell]]];
  const about = [
    digit || say("empty"),
    givens[cell] && say("given"),
    noted && say("notes", { digits: digitsIn(noted).join(" ") }),
    cage?.sign && say("cage_name", { clue: cage.target + cage.sign }),
    impossible && say("impossible", { digits: digitsIn(impossible).join(" ") }),
    ...flags.map((flag) => say(flag)),
  ];
  const name = say("cell", { row: row + 1, column: column + 1 }) + about.filter(Boolean).join(", ");
  target.setAttribute("aria-label", name);
  // The text reads as the name does, spaces included, for those who control the page by voice.
  target.replaceChildren(
    noted ? notes(size, content) : element("b", {}, `${digit || ""}`),
    ...(cage?.sign && cage.cells[0] === cell ? [" ", clue(cage)] : []),
  );
}

/**
 * Every digit has its slot, so that a note never moves.
 * @type {(size: number, content: Content) => HTMLElement}
 */
function notes(size, { noted, struck, stressed, impossible }) {
  const slots = digitsIn((1 << size) - 1).map((digit) => {
    const [kind] = Object.entries({ struck, impossible, stressed }).find(([, set]) => set & bit(digit)) ?? [];
    return element("i", { class: kind }, noted & bit(digit) ? `${digit} ` : "");
  });
  return element("span", { class: "notes" }, ...slots);
}

/** @param {Cage} cage */
function clue({ target, sign }) {
  const made = element("span", { class: "clue" }, `${target}`, element("span", { "data-sign": sign }, sign));
  made.style.setProperty("--figures", `${`${target}`.length}`);
  return made;
}
