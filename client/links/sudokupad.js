// "Open in SudokuPad": a plain link that holds the whole puzzle. Nothing is fetched from that site.

/** @import {Puzzle} from "../types.js" */
import { phraseInWords } from "../hints/sentence.js";
import { say } from "../language/words.js";
import { site } from "../site/data.js";
import { element, set } from "../site/dom.js";
import { NotLoaded } from "../site/download.js";
import { call } from "../solver/wasm.js";

/** @typedef {{title?: string, ruleset?: string}} Wording */

/**
 * Safari opens no tab once a download has followed the press, so the link is made first, and is dimmed until then.
 * @type {(puzzle: Puzzle, wording: Wording) => HTMLElement | undefined}
 */
export function sudokuPadLink(puzzle, wording) {
  const isExported = site.games.some(({ id, isExported }) => id === puzzle.game && isExported);
  if (!isExported || site.commandsOff.includes("sudokupad")) return undefined;
  const link = element(
    "a",
    {
      class: "button",
      role: "link",
      tabindex: 0,
      target: "_blank",
      rel: "noreferrer",
      "aria-disabled": true,
    },
    say("board.sudokupad"),
  );
  addressOf(puzzle, wording).then(
    (href) => set(link, { href, role: undefined, tabindex: undefined, "aria-disabled": undefined }),
    (error) => {
      if (!(error instanceof NotLoaded)) throw error;
      link.textContent = say("board.sudokupad_failed");
    },
  );
  return link;
}

/**
 * Some rules have no marking, so they all go in words too.
 * @type {(puzzle: Puzzle, wording: Wording) => Promise<string>}
 */
async function addressOf(puzzle, { title = "", ruleset = "" }) {
  const rules = (puzzle.statements ?? []).map(({ phrase }) => phraseInWords("rule_guide", phrase, puzzle));
  const unsaid = rules.filter((rule) => !ruleset.includes(rule));
  const lines = [title.replaceAll("\n", " "), ...unsaid, "", ruleset];
  return (await call("reader", "link", puzzle.game, puzzle.text, lines.join("\n"))).url;
}
