// Help on show: a hint in its three presses, a walkthrough, or the cells that a check found wrong.

/** @import {Hint, Step} from "../types.js" */
/** @import {Session} from "./session.js" */
/** @import {Ask} from "./solver.js" */
import { element, say, sayWith } from "./page.js";
import { cellNames, factInWords, hardest, rungLink, sentence } from "./sentence.js";
import { boardWords } from "./solver.js";

/**
 * Any edit replaces it with an empty one, which is how a hint starts over.
 * @typedef {object} Guide
 * @property {(Node | string)[]} [message]
 * @property {number[]} [wrong]
 * @property {Hint} [hint] What the next press of Hint goes on with.
 * @property {Step[]} [steps] Steps being shown, one at a time.
 * @property {number} [index]
 * @property {string} [ending] A walkthrough's last words. Only a walkthrough has them.
 */

/** @type {(key: string, values?: Record<string, string | number | Node>) => Guide} */
export const telling = (key, values) => ({ message: sayWith(key, values) });

/**
 * @param {Guide} guide
 * @param {Session} session
 * @param {Ask} ask
 * @returns {Guide}
 */
export function pressHint({ hint, steps: shown }, session, ask) {
  const { puzzle } = session;
  if (!hint) return firstPress(session, ask);
  const { steps, wrongDigits, wrongNotes } = hint;
  if (!steps) {
    const cells = wrongDigits ?? wrongNotes ?? [];
    session.move({ type: "erase", cells });
    return telling("hint_cleared", { cells: cellNames(cells, puzzle) });
  }
  if (!shown) return turnTo({ hint, steps }, 0, session);
  session.move({ type: "steps", steps });
  const { place, facts } = steps[steps.length - 1];
  return place
    ? telling("hint_placed", { cell: cellNames([place[0]], puzzle), digit: place[1] })
    : telling("hint_struck", { strikes: factInWords(facts.strikes, puzzle) });
}

/** @type {(session: Session, ask: Ask) => Guide} */
function firstPress(session, ask) {
  session.update((save) => ({ hints: save.hints + 1, assisted: true }));
  /** @type {Hint} */
  const hint = ask("hint", session.puzzle.text, ...boardWords(session.save), session.solution.join("")) ?? {};
  const { steps = [], wrongDigits, wrongNotes } = hint;
  const wrong = wrongDigits ?? wrongNotes;
  if (wrong)
    return {
      hint,
      wrong,
      ...telling(wrongDigits ? "hint_wrong_digits" : "hint_wrong_notes", {
        cells: cellNames(wrong, session.puzzle),
      }),
    };
  if (!steps.length) return telling("hint_stuck");
  return {
    hint,
    ...telling(steps.length > 1 ? "hint_names" : "hint_name", {
      rung: rungLink(steps[hardest(steps)].rung),
      count: steps.length,
    }),
  };
}

/**
 * Shows another of the guide's steps.
 * @type {(guide: Guide, wanted: number, session: Session) => Guide}
 */
export function turnTo(guide, wanted, { puzzle }) {
  const { steps = [], ending } = guide;
  const index = Math.min(Math.max(wanted, 0), steps.length - 1);
  if (index < 0) return guide;
  const count =
    steps.length > 1
      ? element("small", {}, `${say("step", { number: index + 1, count: steps.length })} `)
      : "";
  const last = ending && index === steps.length - 1 ? ` ${ending}` : "";
  return {
    ...guide,
    index,
    message: [count, rungLink(steps[index].rung), ". ", ...sentence(steps[index], puzzle), last],
  };
}
