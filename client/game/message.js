// The message beside the board: the selected cage, the guide's words, the result, and notices that stand.

/** @import {Guide} from "../hints/guide.js" */
/** @import {Words} from "../types.js" */
/** @import {Scene} from "./scene.js" */
import { hasWorking } from "../hints/sentence.js";
import { say } from "../language/words.js";
import { part, plainText, set, setText } from "../site/dom.js";
import { isWelcoming, notices, outcome } from "./notices.js";
import { hasAnswered, isSheetOpen } from "./sheet.js";

export class Message {
  /** The guide's message as it was last drawn. @type {Words | undefined} */
  #lastDrawn;
  /** A step's sheet has more to show, however short its words are. */
  #hasStep = false;

  /** The overflow depends on the message's size, its room, and how far it has been read. */
  watchOverflow() {
    const measure = () => requestAnimationFrame(() => this.#showOverflow());
    const observer = new ResizeObserver(measure);
    for (const name of ["reason", "status", "working"]) observer.observe(part(name));
    part("reason").addEventListener("scroll", measure);
  }

  /** @param {Scene} scene */
  draw(scene) {
    const { session, board, showsWorking } = scene;
    // A hint would give away the board that a pause hides.
    const guide = session.isPaused ? {} : scene.guide;
    const isOpen = isSheetOpen(scene);
    const working = (isOpen && (guide.lines ?? (showsWorking && guide.working))) || null;
    // The list stays while an edit has it brought up to date, so that it keeps the focus.
    const hasList =
      !!scene.showsCombinations && !!(guide.cage || !guide.message) && !session.result && !session.isPaused;
    const isNews = !hasList && (scene.aside || isWelcoming(scene) || (guide.message && !hasAnswered(scene)));
    this.#hasStep = !!guide.step;
    set(part("table"), {
      "data-sheet": isOpen ? "open" : guide.step || hasList ? "folded" : undefined,
      "data-lists": !!working,
      "data-news": !!isNews,
    });

    const cage = session.puzzle.cageOf[board.cursor];
    setText(
      part("cage"),
      cage ? say(cage.wording, { clue: cage.clue, target: cage.target, count: cage.cells.length }) : "",
    );
    const isNewWorking = part("working").firstChild !== working;
    if (isNewWorking) part("working").replaceChildren(...(working ? [working] : []));
    this.#drawStatus(wordsOf(scene, guide), guide);
    // The player has just asked for it, and it is below the reason.
    if (isNewWorking && working === guide.working && hasAnswered(scene))
      part("working").scrollIntoView({ block: "nearest" });
    scene.page.combinationList?.setShown(hasList);
    set(part("more"), {
      hidden: !guide.lines && (hasWorking(guide.step) || guide.cage) ? undefined : "",
      "aria-expanded": !!showsWorking,
    });
    setText(part("more").lastElementChild, say(showsWorking ? "less" : "more"));
    this.#showOverflow();
  }

  /** @type {(words: Words, guide: Guide) => void} */
  #drawStatus(words, { message, lines }) {
    // Rewriting a live region has it read out again, so that happens only when there is news.
    if (plainText(words) === part("status").textContent && message === this.#lastDrawn) return;
    this.#lastDrawn = message;
    part("status").replaceChildren(...words);
    part("reason").scrollTop = 0;
    lines?.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
    // The words may fit in the room that the button takes.
    if (!this.#hasStep) set(part("open"), { hidden: "" });
  }

  /** Offers the sheet if the message needs it, and shows whether the text goes on below what can be seen. */
  #showOverflow() {
    const reason = part("reason");
    const overflow = reason.scrollHeight - reason.clientHeight;
    set(part("open"), { hidden: this.#hasStep || overflow > 2 ? undefined : "" });
    set(reason, { "data-goes-on": overflow - reason.scrollTop > 2 });
  }
}

/** @type {(scene: Scene, guide: Guide) => Words} */
function wordsOf(scene, guide) {
  const parts = [
    guide.isWalkthrough ? [] : outcome(scene),
    scene.aside ?? [],
    scene.page.downloads.remark ?? [],
    guide.message ?? [],
    ...(guide.pages ? [] : notices(scene)),
  ];
  return parts.filter((words) => words.length).flatMap((words, index) => (index ? [" ", ...words] : words));
}
