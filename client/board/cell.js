// What one cell holds: its digit or notes and its clue, both drawn and spoken.

/** @import {Cage, Puzzle} from "../types.js" */
import { counted, say } from "../language/words.js";
import { element, set } from "../site/dom.js";
import { bit, digitsIn, place } from "./digits.js";

/**
 * @typedef {object} Content
 * @property {number} digit
 * @property {number} noted A set of digits, as `impossible` is.
 * @property {number} impossible
 * @property {(string | undefined)[]} noteClasses For each digit.
 * @property {string[]} flags Keys of words, such as `conflict`.
 * @property {unknown} [additions] What a `Painter` adds.
 */

/**
 * Laying text out is most of what a move costs. So a cell keeps its notes' slots until it is given a
 * digit, and a note that goes is only hidden.
 * @type {WeakMap<HTMLElement, HTMLElement[]>}
 */
const keptSlots = new WeakMap();

/** @param {number} digits */
export const spoken = (digits) => counted(digitsIn(digits).join(" "), digitsIn(digits).length);

/** @type {(target: HTMLElement, cell: number, puzzle: Puzzle, content: Content) => void} */
export function drawCell(target, cell, { size, givens, cageOf, liesOn }, content) {
  const { digit, noted, impossible, flags } = content;
  const [row, column] = place(cell, size);
  const cage = cageOf[cell];
  const about = [
    digit || say("empty"),
    givens[cell] && say("given"),
    noted && say("notes", { digits: spoken(noted) }),
    cage?.sign && say("cage_name", { clue: cage.clue }),
    liesOn?.[cell],
    impossible && say("impossible", { digits: spoken(impossible) }),
    ...flags.map((flag) => say(flag)),
  ];
  const name = say("cell", { row: row + 1, column: column + 1 }) + about.filter(Boolean).join(", ");
  target.setAttribute("aria-label", name);

  const canKeepSlots = !digit && !content.additions;
  if (!canKeepSlots) keptSlots.delete(target);
  let slots = keptSlots.get(target);
  if (!slots) {
    // Every digit has its slot, so that a note never moves.
    slots = content.noteClasses.map(() => element("i"));
    // The text reads as the name does, spaces included, for those who control the page by voice.
    target.replaceChildren(
      noted ? element("span", { class: "notes" }, ...slots) : element("b", {}, `${digit || ""}`),
      ...(cage?.sign && cage.cells[0] === cell ? [" ", clueOf(cage)] : []),
    );
    if (noted && canKeepSlots) keptSlots.set(target, slots);
  }
  slots.forEach((slot, index) => {
    const isNoted = noted & bit(index + 1);
    set(slot, { class: content.noteClasses[index] });
    if (slot.firstChild) slot.style.visibility = isNoted ? "" : "hidden";
    else if (isNoted) slot.append(`${index + 1} `);
  });
}

/** @param {Cage} cage */
function clueOf({ target, clue }) {
  const sign = clue.replace(`${target}`, "");
  const made = element("span", { class: "clue" }, `${target}`, element("span", { "data-sign": sign }, sign));
  made.style.setProperty("--figures", `${`${target}`.length}`);
  return made;
}
