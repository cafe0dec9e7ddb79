// The pages where a player enters a puzzle into a grid, or pastes one. Both are kept as drafts.

/** @import {Examined} from "../entry/examine.js" */
/** @import {Show} from "../entry/offers.js" */
/** @import {Words} from "../types.js" */
import { puzzleOf, takeBoardsFrom } from "../board/puzzle.js";
import { MOST_CHARACTERS, examine } from "../entry/examine.js";
import { clearResult, showResult } from "../entry/result.js";
import { typedGames } from "../entry/sketch.js";
import { TypingGrid } from "../entry/typing.js";
import { verdictsOn } from "../entry/verdict.js";
import { markBorrowedWords } from "../language/borrowed.js";
import { say } from "../language/words.js";
import { read, write } from "../record/storage.js";
import { game, site } from "../site/data.js";
import { button, element, enable, html, part, set } from "../site/dom.js";
import { NotLoaded } from "../site/download.js";
import { importInTime } from "../site/on-demand.js";
import { loadStyles } from "../site/styles.js";
import { moduleFor } from "../solver/modules.js";
import { readPuzzles } from "../solver/standard.js";
import { loadWasm } from "../solver/wasm.js";

/** Enough for a Killer's map and a line for each of its sums. */
const MOST_ROWS = 50;
const MARGIN_PX = 4;

const box = /** @type {HTMLTextAreaElement} */ (part("paste"));
const leastRows = box.rows;
const hasGrid = html.dataset.game ? !game.hasRules : typedGames.length > 0;
/** @type {TypingGrid | undefined} */
let grid;

function clearVerdicts() {
  part("verdict").replaceChildren();
  if (hasGrid) part("status").replaceChildren();
}

function forgetPuzzle() {
  clearVerdicts();
  clearResult();
}

/**
 * Returns a test of whether the words are still on show. They go when the player changes the puzzle, or asks again.
 * @type {(words: Words, place: HTMLElement) => () => boolean}
 */
function report(words, place) {
  const shown = element("div", {}, ...words);
  clearVerdicts();
  place.append(shown);
  if (place !== part("verdict")) part("board").scrollIntoView({ block: "nearest" });
  place.scrollIntoView({ block: "nearest" });
  return () => shown.isConnected;
}

/** @type {Show} */
function showOnGrid(overlay, isAskedFor) {
  grid?.show(overlay);
  if (isAskedFor) part("board").scrollIntoView({ block: "nearest" });
}

/** @param {NonNullable<Examined["read"]>} brought */
async function loadBoard({ game, text, digits }) {
  const [{ PastedBoard }, wasm] = await Promise.all([
    importInTime(() => import("../entry/pasted-board.js")),
    loadWasm(moduleFor("working", game.id)),
    game.hasRules && loadStyles("rules"),
  ]);
  takeBoardsFrom(game, wasm);
  return new PastedBoard(game, puzzleOf(game, text), digits);
}

/**
 * With no `entries`, the text was pasted. What is read of it goes on the grid, or else on a board of its own.
 * @type {(text: string, place: HTMLElement, entries?: number[]) => Promise<void>}
 */
async function examineText(text, place, entries) {
  clearResult();
  const isWanted = report([say("own.working")], place);
  try {
    const [found] = await Promise.all([examine(text, site.games, { diagnoses: true }), start()]);
    const brought = entries ? undefined : found.read;
    const board = brought && (!hasGrid || brought.game.hasRules) ? await loadBoard(brought) : undefined;
    if (!isWanted()) return;
    showResult(brought?.about, board);
    const isDrawn = brought && !board;
    if (isDrawn) grid?.take(brought.game, puzzleOf(brought.game, brought.text), brought.digits);
    const note = isDrawn ? [element("span", { class: "drawn" }, say("own.drawn"))] : [];
    /** @type {Show} */
    const showOnBoard = (overlay, isAskedFor) => {
      board?.show(overlay);
      if (isAskedFor) board?.frame.scrollIntoView({ block: "nearest" });
    };
    let isLatest = isWanted;
    for await (const words of verdictsOn(found, entries, board ? showOnBoard : showOnGrid)) {
      if (!isLatest()) return;
      isLatest = report([...words, ...note], place);
    }
  } catch (error) {
    if (!(error instanceof NotLoaded)) throw error;
    if (isWanted()) report([say("not_loaded")], place);
  }
}

/** Rejects with `NotLoaded`, and can then be tried again. */
async function start() {
  if (!hasGrid) return;
  const wasm = await loadWasm("working");
  for (const each of typedGames) takeBoardsFrom(each, wasm);
  if (grid) return;
  grid = new TypingGrid(wasm, {
    check: (text, entries) => examineText(text, part("status"), entries),
    refuse: (reason) => report([reason], part("status")),
    picked() {
      // The keys go back to their place.
      part("status").replaceChildren();
      for (const each of part("verdict").querySelectorAll("[aria-pressed]"))
        set(each, { "aria-pressed": false });
    },
    changed: forgetPuzzle,
  });
  if (!scrollY) bringKeysIntoView();
}

/** On a short screen the masthead and the heading make way, but nothing of the grid does. */
function bringKeysIntoView() {
  const hidden = part("pad").getBoundingClientRect().bottom + MARGIN_PX - innerHeight;
  const spare = part("table").getBoundingClientRect().top - MARGIN_PX;
  scrollBy(0, Math.max(Math.min(hidden, spare), 0));
}

/** "Edit the givens" on the game page leads here. */
async function takeLinkedPuzzle() {
  const linked = new URLSearchParams(location.hash.slice(1)).get("puzzle");
  if (!linked) return;
  const [found] = (await readPuzzles(linked.slice(0, MOST_CHARACTERS))).puzzles ?? [];
  const itsGame = site.games.find(({ id }) => id === found?.game);
  history.replaceState(null, "", location.pathname + location.search);
  forgetPuzzle();
  if (!grid || itsGame?.hasRules) {
    box.value = linked;
    return examineText(linked, part("verdict"));
  }
  if (!itsGame) {
    report([say(found ? "own.game_off" : "own.bad_link")], part("status"));
    return;
  }
  grid.take(itsGame, puzzleOf(itsGame, found.text));
  write(itsGame, "editing", found.text);
}

async function open() {
  try {
    await start();
    await takeLinkedPuzzle();
  } catch (error) {
    if (!(error instanceof NotLoaded)) throw error;
    const retry = button(say("own.retry"), () => {
      clearVerdicts();
      open();
    });
    part(hasGrid ? "status" : "verdict").replaceChildren(say("not_loaded"), " ", retry);
  }
}

/** A grid's rows are not wrapped, and all of them show. */
function fitBox() {
  const rows = box.value.trim().split("\n", MOST_ROWS).length;
  box.rows = Math.max(rows + 1, leastRows);
  box.wrap = rows > 1 ? "off" : "soft";
}

markBorrowedWords(document.body);
const pasted = read(game, "pasted");
if (typeof pasted === "string") box.value ||= pasted;
fitBox();
box.oninput = () => {
  part("verdict").replaceChildren();
  clearResult();
  fitBox();
  write(game, "pasted", box.value && box.value.length <= MOST_CHARACTERS ? box.value : undefined);
};
enable("examine", () => examineText(box.value, part("verdict")));
part("notice").remove();
addEventListener("hashchange", open);
open();
