// What goes round the verdict on a pasted puzzle: its setter's words, and its board if no grid can edit it.

/** @import {About} from "../types.js" */
/** @import {PastedBoard} from "./pasted-board.js" */
import { say } from "../language/words.js";
import { element, part } from "../site/dom.js";

/** @type {HTMLElement[]} */
let shown = [];

export function clearResult() {
  for (const each of shown) each.remove();
  shown = [];
}

/** @type {(about?: About, board?: PastedBoard) => void} */
export function showResult({ title, author, ruleset } = {}, board) {
  clearResult();
  const byline = element(
    "p",
    { class: "setter" },
    title ? element("b", { dir: "auto" }, title) : "",
    " ",
    author ? element("span", {}, say("own.by", { author })) : "",
  );
  const above = [(title || author) && byline, board?.frame].flatMap((each) => each || []);
  const ownWords = ruleset && element("blockquote", { dir: "auto" }, ruleset);
  const below = [board?.rules, ownWords].flatMap((each) => each || []);
  // The verdict is a live region, so it stays where it is.
  part("verdict").before(...above);
  part("verdict").after(...below);
  shown = [...above, ...below];
  if (board) part("verdict").parentElement?.scrollIntoView();
}
