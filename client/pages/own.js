// The pages where a player enters a puzzle into a grid, or pastes one. Both are kept as drafts.

/** @import {Words} from "../types.js" */
import { puzzleOf, takeBoardsFrom } from "../board/puzzle.js";
import { MOST_CHARACTERS, examine } from "../entry/examine.js";
import { TypingGrid } from "../entry/typing.js";
import { verdictsOn } from "../entry/verdict.js";
import { markBorrowedWords } from "../language/borrowed.js";
import { say } from "../language/words.js";
import { read, write } from "../record/storage.js";
import { game, site } from "../site/data.js";
import { button, element, enable, part, set } from "../site/dom.js";
import { NotLoaded } from "../site/download.js";
import { readPuzzles } from "../solver/standard.js";
import { loadWasm } from "../solver/wasm.js";

/** Enough for a Killer's map and a line for each of its sums. */
const MOST_ROWS = 50;
const MARGIN_PX = 4;

const box = /** @type {HTMLTextAreaElement} */ (part("paste"));
const leastRows = box.rows;
/** @type {TypingGrid | undefined} */
let grid;

function clearVerdicts() {
  part("verdict").replaceChildren();
  part("status").replaceChildren();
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

/**
 * With no `entries`, the text was pasted, and what is read of it goes on the grid.
 * @type {(text: string, place: HTMLElement, entries?: number[]) => Promise<void>}
 */
async function examineText(text, place, entries) {
  const isWanted = report([say("own.working")], place);
  try {
    const [found] = await Promise.all([examine(text, site.games, { diagnoses: true }), start()]);
    if (!isWanted()) return;
    const { read: brought } = found;
    const isDrawn = !entries && brought;
    if (isDrawn) grid?.take(brought.game, puzzleOf(brought.game, brought.text), brought.digits);
    const note = isDrawn ? [element("span", { class: "drawn" }, say("own.drawn"))] : [];
    let isLatest = isWanted;
    for await (const words of verdictsOn(found, entries, (overlay) => grid?.show(overlay))) {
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
  const wasm = await loadWasm("working");
  for (const each of site.games) takeBoardsFrom(each, wasm);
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
    changed: clearVerdicts,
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
  if (!linked || !grid) return;
  const [found] = (await readPuzzles(linked.slice(0, MOST_CHARACTERS))).puzzles ?? [];
  const itsGame = site.games.find(({ id }) => id === found?.game);
  history.replaceState(null, "", location.pathname + location.search);
  clearVerdicts();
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
    part("status").replaceChildren(say("not_loaded"), " ", retry);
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
  fitBox();
  write(game, "pasted", box.value && box.value.length <= MOST_CHARACTERS ? box.value : undefined);
};
enable("examine", () => examineText(box.value, part("verdict")));
part("notice").remove();
addEventListener("hashchange", open);
open();
