// The page where a player pastes a puzzle, or types a Sudoku into an empty grid.

import "./words.js";
import { Board } from "../play/board.js";
import { linkTo } from "../play/catalogue.js";
import { drawPad, listen } from "../play/input.js";
import { element, part, root, say, site } from "../play/page.js";
import { conflicts, parsePuzzle } from "../play/puzzle.js";
import { examine } from "./examine.js";

/** @type {(text: string, verdict: HTMLElement) => Promise<void>} */
async function report(text, verdict) {
  const working = document.createTextNode(say("own.working"));
  verdict.replaceChildren(working);
  const found = await examine(text, site.games);
  // Otherwise the player has changed the puzzle since, or asked again.
  if (!working.isConnected) return;
  const href = new URL(`${found.game?.id}/${linkTo({ level: "", text: found.text })}`, root);
  verdict.replaceChildren(
    ...found.message,
    " ",
    found.text ? element("a", { class: "button primary", href }, say("own.play")) : "",
  );
}

const box = /** @type {HTMLTextAreaElement} */ (part("paste"));
part("examine").onclick = () => report(box.value, part("verdict"));
box.oninput = () => part("verdict").replaceChildren();
part("notice").remove();

if (part("board")) {
  const puzzle = parsePuzzle(".".repeat(81));
  const [board, digits] = [new Board(part("board"), puzzle), [...puzzle.givens]];
  const draw = () => {
    board.draw({ digits, notes: puzzle.givens, conflicts: conflicts(puzzle, digits), highlight: true });
    drawPad(9, digits);
  };
  listen({
    board: () => board,
    act(command, digit) {
      if (command === "check") report(digits.join(""), part("status"));
      if (["digit", "pad", "erase", "clear"].includes(command)) {
        if (command === "clear") digits.fill(0);
        else digits[board.cursor] = digit;
        part("status").replaceChildren();
      }
      draw();
    },
  });
  draw();
}
