// The page where a player pastes a puzzle, or types one into an empty grid. Both are kept as drafts.

import "./words.js";
import { linkTo } from "../play/catalogue.js";
import { NotLoaded } from "../play/download.js";
import { element, part, root, say, site } from "../play/page.js";
import { read, write } from "../play/storage.js";
import { enable } from "./buttons.js";
import { MOST_CHARACTERS, examine } from "./examine.js";
import { startTyping } from "./typing.js";

const [game] = site.games;

/** @type {(text: string, verdict: HTMLElement) => Promise<void>} */
async function report(text, verdict) {
  const working = document.createTextNode(say("own.working"));
  verdict.replaceChildren(working);
  const words = await verdictOn(text);
  // Otherwise the player has changed the puzzle since, or asked again.
  if (!working.isConnected) return;
  verdict.replaceChildren(...words);
  verdict.scrollIntoView({ block: "nearest" });
}

/** @param {string} text */
async function verdictOn(text) {
  try {
    const found = await examine(text, site.games);
    if (!found.text) return found.message;
    const href = new URL(`${found.game?.id}/${linkTo({ level: "", text: found.text })}`, root);
    return [...found.message, " ", element("a", { class: "button primary", href }, say("own.play"))];
  } catch (error) {
    if (error instanceof NotLoaded) return [say("not_loaded")];
    throw error;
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
