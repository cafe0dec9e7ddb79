// The page where a player pastes a puzzle, or types one into an empty grid. Both are kept as drafts.

import { element, part, say } from "../play/page.js";
import { site } from "../play/site-data.js";
import { read, write } from "../play/storage.js";
import { enable } from "./buttons.js";
import { MOST_CHARACTERS } from "./examine.js";
import { startTyping } from "./typing.js";
import { verdictsOn } from "./verdict.js";

const [game] = site.games;

/** @type {(text: string, verdict: HTMLElement) => Promise<void>} */
async function report(text, verdict) {
  let shown = element("div");
  /** @param {(Node | string)[]} words */
  function show(words) {
    shown = element("div", {}, ...words);
    verdict.replaceChildren(shown);
  }
  show([say("own.working")]);
  for await (const words of verdictsOn(text)) {
    // Otherwise the player has changed the puzzle since, or asked again.
    if (!shown.isConnected) return;
    show(words);
    verdict.scrollIntoView({ block: "nearest" });
  }
}

const box = /** @type {HTMLTextAreaElement} */ (part("paste"));
const pasted = read(game, "pasted");
if (typeof pasted === "string") box.value ||= pasted;
box.oninput = () => {
  part("verdict").replaceChildren();
  write(game, "pasted", box.value && box.value.length <= MOST_CHARACTERS ? box.value : undefined);
};
enable("examine", () => report(box.value, part("verdict")));
part("notice").remove();

const typedGame = site.games.find(({ hasCages }) => !hasCages);
if (typedGame?.notation.EMPTY && part("board").isConnected)
  startTyping(typedGame, typedGame.notation.EMPTY, (text) => report(text, part("status")));
