// What the tools add to a cell, both drawn and spoken: colours, corner and centre notes, and highlights.

/** @import {Puzzle} from "../../types.js" */
/** @import {Painter} from "../../play/board.js" */
/** @import {Content} from "../../play/cell.js" */
/** @import {Scene} from "../../play/screen.js" */
/** @import {Highlight} from "./view.js" */
import { drawCell, spoken } from "../../play/cell.js";
import { COLOUR_COUNT } from "../../play/layers.js";
import { element, say } from "../../play/page.js";
import { bit, conflicts, digitsIn, impossibleNotes, range } from "../../play/puzzle.js";
import { settings } from "../../play/storage.js";
import { litCells } from "./highlight.js";
import { colourOfNote, visibleNoteColours } from "./marks.js";
import { isOnTrial } from "./savepoint.js";

/**
 * @typedef {object} Extras
 * @property {number} corners A set of digits, as `impossibleCorners` is.
 * @property {number} impossibleCorners
 * @property {number} colours
 * @property {number} noteColours
 * @property {boolean} isCentred Its ordinary notes are in the centre, and not in fixed places.
 * @property {number} litDigit The highlighted digit if the cell can take it, or 0.
 * @property {boolean} isLitPair
 * @property {boolean} isTrial
 */

/** More centre notes than this take two lines, if no corner notes need the room. */
const LONGEST_CENTRE_LINE = 5;

/** @type {(scene: Scene, highlight: Highlight) => Painter} */
export function painterFor({ session, guide, isOpenedOut }, highlight) {
  const { puzzle, save } = session;
  const { digits, corners, colours } = save;
  const { markErrors, showTools, centreNotes } = settings();
  const { withDigit, withPair } = litCells(session, highlight);
  const doubted = guide.wrong ?? conflicts(puzzle, digits);
  const impossible =
    markErrors || guide.isCheck ? impossibleNotes(puzzle, { digits, notes: corners }, doubted) : [];
  return {
    /** @returns {Extras | undefined} */
    extrasOf(cell) {
      // The working of a cage's combinations has put its own candidates there.
      if (isOpenedOut && guide.cage?.cells.includes(cell)) return undefined;
      const extras = {
        corners: digits[cell] ? 0 : corners[cell],
        impossibleCorners: impossible[cell] ?? 0,
        colours: colours[cell],
        noteColours: visibleNoteColours(save, cell),
        isCentred: (showTools && centreNotes) || corners[cell] > 0,
        litDigit: withDigit.includes(cell) ? highlight.digit : 0,
        isLitPair: withPair.includes(cell),
        isTrial: isOnTrial(puzzle, save, cell),
      };
      // A plain cell is quicker to draw again.
      return Object.values(extras).some(Boolean) ? extras : undefined;
    },
    drawCell: paintCell,
  };
}

/** @type {(target: HTMLElement, cell: number, puzzle: Puzzle, content: Content) => void} */
function paintCell(target, cell, puzzle, content) {
  const extras = /** @type {Extras | undefined} */ (content.extras);
  drawCell(target, cell, puzzle, {
    ...content,
    impossible: content.impossible | (extras?.impossibleCorners ?? 0),
  });
  if (!extras) return;
  const writing = /** @type {HTMLElement} */ (target.firstElementChild);
  if (content.digit) writing.classList.toggle("trial", extras.isTrial);
  else if (extras.isCentred) writing.replaceWith(cornersAndCentre(content, extras));
  else [...writing.children].forEach((slot, index) => colourNote(slot, index + 1, extras));
  target.prepend(...backgrounds(extras));
  target.setAttribute(
    "aria-label",
    [target.getAttribute("aria-label"), ...inWords(extras, puzzle)].join(", "),
  );
}

/** @type {(noteColours: number, digit: number) => number} */
function knownColourOfNote(noteColours, digit) {
  const colour = colourOfNote(noteColours, digit);
  return colour <= COLOUR_COUNT ? colour : 0;
}

/** @type {(note: Element, digit: number, extras: Extras) => void} */
function colourNote(note, digit, { noteColours }) {
  const colour = knownColourOfNote(noteColours, digit);
  if (colour) note.replaceChildren(element("span", { class: "badge", "data-colour": colour }, `${digit} `));
}

/** @type {(content: Content, extras: Extras) => HTMLElement} */
function cornersAndCentre({ noted, noteClasses }, extras) {
  const centre = digitsIn(noted).map((digit) => {
    const note = element("i", { class: noteClasses[digit - 1] }, `${digit} `);
    colourNote(note, digit, extras);
    return note;
  });
  const corners = digitsIn(extras.corners).map((digit) => cornerNote(digit, extras));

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
 * @type {(digit: number, extras: Extras) => HTMLElement}
 */
function cornerNote(digit, { impossibleCorners, litDigit, noteColours }) {
  const colour = knownColourOfNote(noteColours, digit);
  const badge = colour ? { class: "badge", "data-colour": colour } : {};
  const note = element("i", {}, element("span", { "data-corner": digit, ...badge }));
  if (impossibleCorners & bit(digit)) note.className = "impossible";
  else if (digit === litDigit) note.className = "stressed twin-note";
  return note;
}

/** @param {Extras} extras */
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

/** @type {(extras: Extras, puzzle: Puzzle) => unknown[]} */
function inWords({ corners, colours, noteColours, litDigit, isLitPair, isTrial }, { size }) {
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
    isTrial && say("tools.cell_trial"),
  ].filter(Boolean);
}
