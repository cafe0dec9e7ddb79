// The page where a player pastes a puzzle, or types one into an empty grid. Both are kept as drafts.

/** @import {Words} from "../types.js" */
import { addEveryGamesBoards } from "../board/every-game.js";
import { MOST_CHARACTERS } from "../entry/examine.js";
import { startTyping } from "../entry/typing.js";
import { verdictsOn } from "../entry/verdict.js";
import { markBorrowedWords } from "../language/borrowed.js";
import { say } from "../language/words.js";
import { read, write } from "../record/storage.js";
import { site } from "../site/data.js";
import { element, enable, part } from "../site/dom.js";

const [game] = site.games;

/** @type {(text: string, verdict: HTMLElement) => Promise<void>} */
async function report(text, verdict) {
  let shown = element("div");
  /** @param {Words} words */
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

addEveryGamesBoards();
markBorrowedWords(document.body);
const box = /** @type {HTMLTextAreaElement} */ (part("paste"));
const pasted = read(game, "pasted");
if (typeof pasted === "string") box.value ||= pasted;
box.oninput = () => {
  part("verdict").replaceChildren();
  write(game, "pasted", box.value && box.value.length <= MOST_CHARACTERS ? box.value : undefined);
};
enable("examine", () => report(box.value, part("verdict")));
part("notice").remove();

const typedGame = site.games.find(({ blanks }) => blanks.length);
if (typedGame) startTyping(typedGame, (text) => report(text, part("status")));
