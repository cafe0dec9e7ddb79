// How the tools show the board: what is lit, and where notes go.
//
// A change of view is a step of undo, but not a move: it begins no game, and costs no move that Redo
// could bring back. So its steps are kept apart, each with its place among the moves.

/** @import {Session} from "../game/session.js" */
import { range } from "../board/digits.js";
import { changeSettings, settings } from "../record/settings.js";

/**
 * @typedef {{digit: number, pairs: boolean}} Highlight A digit of 0 is none.
 * @typedef {Highlight & {centreNotes: boolean}} View
 * @typedef {[depth: number, name: keyof View, value: number | boolean]} ViewStep
 *   A value to put back, when the game has `depth` moves to undo.
 * @typedef {{undo: ViewStep[], redo: ViewStep[]}} History
 * @typedef {keyof History} Direction
 */

/** Players flick through the digits all game long. */
const MOST_STEPS = 50;

/** @type {(session: Session, name: unknown, value: any) => boolean} */
function isAllowed({ puzzle }, name, value) {
  if (name === "digit") return range(puzzle.size + 1).includes(value);
  return (name === "pairs" || name === "centreNotes") && typeof value === "boolean";
}

/** @type {(session: Session) => Highlight} */
export function highlightOf(session) {
  const stored = session.save.tools?.highlight;
  return {
    digit: isAllowed(session, "digit", stored?.digit) ? stored.digit : 0,
    pairs: stored?.pairs === true,
  };
}

/** @type {(session: Session) => View} */
const viewOf = (session) => ({ ...highlightOf(session), centreNotes: settings().centreNotes });

/** @type {(session: Session, stored: unknown) => ViewStep[]} */
function stepsFrom(session, stored) {
  if (!Array.isArray(stored)) return [];
  return stored
    .slice(-MOST_STEPS)
    .filter((step) => Number.isInteger(step?.[0]) && step[0] >= 0 && isAllowed(session, step[1], step[2]));
}

/** @type {(session: Session) => History} */
function historyOf(session) {
  const stored = session.save.tools?.history;
  const depth = session.save.undo.length;
  return {
    // With the tools hidden, Undo goes past these steps.
    undo: stepsFrom(session, stored?.undo).map((step) => [Math.min(step[0], depth), step[1], step[2]]),
    // A new move ends what can be redone.
    redo: stored?.depth === depth ? stepsFrom(session, stored.redo) : [],
  };
}

/** @type {(session: Session, history: History, view?: View) => void} */
function store(session, { undo, redo }, { centreNotes, ...highlight } = viewOf(session)) {
  if (centreNotes !== settings().centreNotes) changeSettings({ centreNotes });
  session.update((save) => {
    const history = { depth: save.undo.length, undo: undo.slice(-MOST_STEPS), redo };
    return { tools: { ...save.tools, highlight, history } };
  });
}

/** @type {<Name extends keyof View>(session: Session, name: Name, value: View[Name]) => void} */
export function changeView(session, name, value) {
  session.sync();
  const view = viewOf(session);
  if (view[name] === value) return;
  const { undo } = historyOf(session);
  undo.push([session.save.undo.length, name, view[name]]);
  store(session, { undo, redo: [] }, { ...view, [name]: value });
}

/**
 * The index of the step that comes before any move, or -1. One that would change nothing is passed
 * over, as when the layout has been put back from another puzzle.
 * @type {(session: Session, steps: ViewStep[]) => number}
 */
function indexOfNext(session, steps) {
  const view = viewOf(session);
  return steps.findLastIndex(
    ([depth, name, value]) => depth === session.save.undo.length && view[name] !== value,
  );
}

/** @type {(session: Session, direction: Direction) => boolean} */
export const isViewNext = (session, direction) => indexOfNext(session, historyOf(session)[direction]) >= 0;

/**
 * Undoes or redoes a change of view if one is next, and returns its name. Otherwise `takeMove` is called.
 * @type {(session: Session, direction: Direction, takeMove: () => void) => keyof View | undefined}
 */
export function retrace(session, direction, takeMove) {
  session.sync();
  const view = viewOf(session);
  const history = historyOf(session);
  const index = indexOfNext(session, history[direction]);
  if (index < 0) {
    takeMove();
    // Storing the new depth keeps this from being taken for a new move.
    if (session.save.tools?.history) store(session, history);
    return undefined;
  }
  const [[depth, name, value]] = history[direction].splice(index);
  history[direction === "undo" ? "redo" : "undo"].push([depth, name, view[name]]);
  store(session, history, { ...view, [name]: value });
  return name;
}
