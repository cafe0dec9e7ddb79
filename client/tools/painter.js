// What the tools add to a cell, both drawn and spoken: colours, corner and centre notes, and highlights.

/** @import {Painter} from "../board/board.js" */
/** @import {Content} from "../board/cell.js" */
/** @import {Scene} from "../game/scene.js" */
/** @import {Puzzle} from "../types.js" */
/** @import {Highlight} from "./view.js" */
import { drawCell, spoken } from "../board/cell.js";
import { bit, digitsIn, range } from "../board/digits.js";
import { COLOUR_COUNT } from "../board/layers.js";
import { conflicts, impossibleNotes } from "../board/puzzle.js";
import { say } from "../language/words.js";
import { settings } from "../record/settings.js";
import { element } from "../site/dom.js";
import { litCells } from "./highlight.js";
import { colourOfNote, visibleNoteColours } from "./moves.js";
import { isSinceSavepoint } from "./savepoint.js";

/**
 * @typedef {object} Additions
 * @property {number} corners A set of digits, as `impossibleCorners` is.
 * @property {number} impossibleCorners
 * @property {number} colours
 * @property {number} noteColours
 * @property {boolean} isCentred Its ordinary notes are in the centre, and not in fixed places.
 * @property {number} litDigit The highlighted digit if the cell can take it, or 0.
 * @property {boolean} isLitPair
 * @property {boolean} isTentative
 */

/** More centre notes than this take two lines, if no corner notes need the room. */
const LONGEST_CENTRE_LINE = 5;

/** @type {(scene: Scene, highlight: Highlight) => Painter} */
export function painterFor({ session, guide, showsWorking }, highlight) {
  const { puzzle, save } = session;
  const { digits, corners, colours } = save;
  const { markErrors, showTools, centreNotes } = settings();
  const { withDigit, withPair } = litCells(session, highlight);
  const doubted = guide.wrong ?? conflicts(puzzle, digits);
  const impossible =
    markErrors || guide.isCheck ? impossibleNotes(puzzle, { digits, notes: corners }, doubted) : [];
  return {
    /** @returns {Additions | undefined} */
    additionsTo(cell) {
      // The working of a cage's combinations has put its own candidates there.
      if (showsWorking && guide.cage?.cells.includes(cell)) return undefined;
      const additions = {
        corners: digits[cell] ? 0 : corners[cell],
        impossibleCorners: impossible[cell] ?? 0,
        colours: colours[cell],
        noteColours: visibleNoteColours(save, cell),
        isCentred: (showTools && centreNotes) || corners[cell] > 0,
        litDigit: withDigit.includes(cell) ? highlight.digit : 0,
        isLitPair: withPair.includes(cell),
        isTentative: isSinceSavepoint(puzzle, save, cell),
      };
      // A plain cell is quicker to draw again.
      return Object.values(additions).some(Boolean) ? additions : undefined;
    },
    drawCell: paintCell,
  };
}

/** @type {(target: HTMLElement, cell: number, puzzle: Puzzle, content: Content) => void} */
function paintCell(target, cell, puzzle, content) {
  const additions = /** @type {Additions | undefined} */ (content.additions);
  drawCell(target, cell, puzzle, {
    ...content,
    impossible: content.impossible | (additions?.impossibleCorners ?? 0),
  });
  if (!additions) return;
  const writing = /** @type {HTMLElement} */ (target.firstElementChild);
  if (content.digit) writing.classList.toggle("tentative", additions.isTentative);
  else if (additions.isCentred) writing.replaceWith(cornersAndCentre(content, additions));
  else [...writing.children].forEach((slot, index) => colourNote(slot, index + 1, additions));
  target.prepend(...backgrounds(additions));
  target.setAttribute(
    "aria-label",
    [target.getAttribute("aria-label"), ...inWords(additions, puzzle)].join(", "),
  );
}

/** @type {(noteColours: number, digit: number) => number} */
function knownColourOfNote(noteColours, digit) {
  const colour = colourOfNote(noteColours, digit);
  return colour <= COLOUR_COUNT ? colour : 0;
}

/** @type {(note: Element, digit: number, additions: Additions) => void} */
function colourNote(note, digit, { noteColours }) {
  const colour = knownColourOfNote(noteColours, digit);
  if (colour) note.replaceChildren(element("span", { class: "badge", "data-colour": colour }, `${digit} `));
}

/** @type {(content: Content, additions: Additions) => HTMLElement} */
function cornersAndCentre({ noted, noteClasses }, additions) {
  const centre = digitsIn(noted).map((digit) => {
    const note = element("i", { class: noteClasses[digit - 1] }, `${digit} `);
    colourNote(note, digit, additions);
    return note;
  });
  const corners = digitsIn(additions.corners).map((digit) => cornerNote(digit, additions));

  const onTop = Math.max(Math.ceil(corners.length / 2), 2);
  const wraps = !corners.length && centre.length > LONGEST_CENTRE_LINE;
  const perLine = wraps ? Math.ceil(centre.length / 2) : centre.length;
  const middle = element("span", { class: "centre" }, ...centre);
  middle.style.setProperty("--across", `${Math.max(perLine, 1)}`);
  return element(
    "span",
    { class: "notes free" },
    middle,
    element("span", { class: "corners top" }, ...corners.slice(0, onTop)),
    element("span", { class: "corners bottom" }, ...corners.slice(onTop)),
  );
}

/**
 * The stylesheet writes its digit, so that the cell's text still reads as the start of its name does.
 * @type {(digit: number, additions: Additions) => HTMLElement}
 */
function cornerNote(digit, { impossibleCorners, litDigit, noteColours }) {
  const colour = knownColourOfNote(noteColours, digit);
  const badge = colour ? { class: "badge", "data-colour": colour } : {};
  const note = element("i", {}, element("span", { "data-corner": digit, ...badge }));
  if (impossibleCorners & bit(digit)) note.className = "impossible";
  else if (digit === litDigit) note.className = "stressed twin-note";
  return note;
}

/** @param {Additions} additions */
function backgrounds({ colours, litDigit, isLitPair }) {
  const bands = digitsIn(colours).map((colour) =>
    element("span", { class: "swatch", "data-colour": colour }),
  );
  return [
    ...(bands.length ? [element("span", { class: "paint" }, ...bands)] : []),
    ...(litDigit ? [element("span", { class: "lit" })] : []),
    ...(isLitPair ? [element("span", { class: "lit-pair" })] : []),
  ];
}

/** @type {(additions: Additions, puzzle: Puzzle) => unknown[]} */
function inWords({ corners, colours, noteColours, litDigit, isLitPair, isTentative }, { size }) {
  const colouredNotes = range(size)
    .map((index) => index + 1)
    .flatMap((digit) => {
      const colour = knownColourOfNote(noteColours, digit);
      return colour
        ? say("tools.cell_note_colour", { digit, colour: say(`tools.note_colour_${colour}`) })
        : [];
    });
  return [
    corners && say("tools.cell_corners", { digits: spoken(corners) }),
    ...colouredNotes,
    ...digitsIn(colours).map((colour) => say("tools.cell_colour", { colour: say(`tools.colour_${colour}`) })),
    litDigit && say("tools.cell_lit", { digit: litDigit }),
    isLitPair && say("tools.cell_pair"),
    isTentative && say("tools.cell_trial"),
  ].filter(Boolean);
}
