// What the game page loads on demand.

/** @import {Step} from "../types.js" */
/** @import {Table} from "../play/screen.js" */
/** @import {Ask} from "../play/solver.js" */
import "./words.js";
import { linkTo } from "../play/catalogue.js";
import { writeTime } from "../play/days.js";
import { telling, turnTo } from "../play/guide.js";
import { game, part, say } from "../play/page.js";
import { hardest } from "../play/sentence.js";
import { PANELS, drawFinish } from "./panels.js";
import { copy, share } from "./share.js";

/** @param {Table} table */
const address = ({ session }) => new URL(linkTo(session.choice), location.href).href;

/** @type {Record<string, (table: Table, ask?: Ask) => unknown>} */
const COMMANDS = {
  walkthrough(table, ask) {
    const { session } = table;
    /** @type {Step[] | undefined} */
    const steps = ask?.("walkthrough", session.puzzle.text)?.steps;
    if (!steps?.length) return (table.guide = ask ? telling("hint_stuck") : {});
    session.isPaused = false;
    session.update(() => ({ assisted: true }));
    table.guide = turnTo(
      { steps, ending: say(session.analysis?.grade ? "learn.finished" : "learn.stuck") },
      0,
      session,
    );
    scrollTo(0, 0);
    return requestAnimationFrame(() => part("next").focus());
  },
  hardest: (table) => (table.guide = turnTo(table.guide, hardest(table.guide.steps ?? []), table.session)),
  close(table) {
    table.guide = {};
    table.board.cells[table.board.cursor].focus();
  },
  pick() {
    const archive = /** @type {HTMLDetailsElement} */ (part("archive"));
    archive.open = true;
    archive.querySelector("summary")?.focus();
    archive.scrollIntoView();
  },
  print: () => print(),
  link: async (table) => (table.guide = { message: [await copy(address(table))] }),
  async share(table) {
    const { result } = table.session;
    const values = { puzzle: part("caption").textContent ?? "", time: writeTime(result?.seconds ?? 0) };
    const line = say(result?.assisted ? "record.result_assisted" : "record.result", values);
    table.guide = { message: [await share(`${line}\n${address(table)}`)] };
  },
};

/** @type {(command: string, table: Table, ask?: Ask) => unknown} */
export const act = (command, table, ask) => COMMANDS[command](table, ask);

/** @type {(panels: Set<HTMLElement>, table: Table, redraw: () => void) => Promise<unknown>} */
export function drawPanels(panels, table, redraw) {
  drawFinish(table);
  return Promise.all([...panels].map((panel) => PANELS[panel.dataset.panel ?? ""](panel, table, redraw)));
}

/**
 * Examines the puzzle in a link before the page plays it.
 * @param {string} text
 */
export async function vet(text) {
  const { examine } = await import("./examine.js");
  const found = await examine(text, [game]);
  return found.text ? found : { message: [say("own.refused", { cause: found.message.join("") })] };
}
