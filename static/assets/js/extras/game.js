// What the game page loads on demand.

/** @import {Choice} from "../types.js" */
/** @import {Table} from "../play/screen.js" */
import "./words.js";
import { idOf, levelOf, linkTo, numberedInTurn, rotation } from "../play/catalogue.js";
import { copy } from "../play/commands.js";
import { today, writeTime } from "../play/days.js";
import { game, part, say } from "../play/page.js";
import { hardest } from "../play/sentence.js";
import { readResult } from "../play/storage.js";
import { examine } from "./examine.js";
import { PANELS, drawFinish } from "./panels.js";
import { numbersSolvedAsDailies } from "./record.js";
import { walkthrough } from "./walkthrough.js";
import { combinationsOf, workingOf } from "./working.js";

/** @type {Record<string, (table: Table) => unknown>} */
const COMMANDS = {
  async walkthrough(table) {
    table.guide = await walkthrough(table.session);
    scrollTo(0, 0);
    requestAnimationFrame(() => part("next").focus());
  },
  hardest(table) {
    const { pages } = table.guide;
    if (pages) table.guide = pages.turn(hardest(pages.steps));
  },
  close(table) {
    table.guide = {};
    table.board.cells[table.board.cursor].focus();
  },
  async new({ session }) {
    const [next] = await gridsInTurn(session.choice);
    if (next) location.hash = `${linkTo(next)}&again`;
  },
  async another(table) {
    const next = (await gridsInTurn(table.session.choice)).find((choice) => !readResult(game, idOf(choice)));
    if (next) location.hash = linkTo(next);
    else table.aside = [say("record.all_solved")];
  },
  pick() {
    const archive = /** @type {HTMLDetailsElement} */ (part("archive"));
    archive.open = true;
    archive.querySelector("summary")?.focus();
    archive.scrollIntoView();
  },
  async share(table) {
    const { result } = table.session;
    const values = { puzzle: part("caption").textContent ?? "", time: writeTime(result?.seconds ?? 0) };
    const text = `${say(result?.assisted ? "record.result_assisted" : "record.result", values)}\n${location.href}`;
    // People expect the device's share sheet on a touch screen. It rejects when they close it.
    if (navigator.share && matchMedia("(pointer: coarse)").matches)
      navigator.share({ text }).catch(() => undefined);
    else table.aside = [await copy(text)];
  },
};

/** @type {(command: string, table: Table) => unknown} */
export const act = (command, table) => COMMANDS[command](table);

/**
 * The numbered puzzles to offer after this one, less the grids that are today's daily or were solved as one.
 * @param {Choice} choice
 */
async function gridsInTurn(choice) {
  const level = levelOf(choice.level) ?? game.levels[0];
  const taken = await numbersSolvedAsDailies(game, level);
  if (!level.practice) taken.add((await rotation(game, level.id))(today(game)));
  return numberedInTurn(level.id).filter(({ number = 0 }) => !taken.has(number));
}

/**
 * Adds what the player has asked to see: a step's working, or the selected cage's combinations.
 * @param {Table} table
 */
export async function addWorking(table) {
  const { guide, session, board } = table;
  if (guide.step?.facts.cage && table.isOpenedOut) {
    guide.working ??= await workingOf(guide.step, session.puzzle);
  } else if (table.showsCombinations && !guide.message && !session.result) {
    Object.assign(
      guide,
      await combinationsOf(session.puzzle.regions[board.cursor], session.puzzle, session.save),
    );
  }
}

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
  const found = await examine(text, [game]);
  return found.text ? found : { message: [say("own.refused", { cause: found.message.join("") })] };
}
