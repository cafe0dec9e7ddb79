// The message beside the board: the guide's words, the result, and notices that stand.

/** @import {Guide} from "../hints/guide.js" */
/** @import {Words} from "../types.js" */
/** @import {Scene} from "./scene.js" */
import { hasWorking } from "../hints/sentence.js";
import { say } from "../language/words.js";
import { part, plainText, set } from "../site/dom.js";
import { notices, outcome } from "./notices.js";

export class Message {
  /** The guide's message as it was last drawn. @type {Words | undefined} */
  #lastDrawn;
  /** Whether it has more to show, however short it is. */
  #opensOut = false;

  /** The overflow depends on the message's size, its room, and how far it has been read. */
  watchOverflow() {
    const measure = () => requestAnimationFrame(() => this.#showOverflow());
    const observer = new ResizeObserver(measure);
    for (const name of ["reason", "status"]) observer.observe(part(name));
    part("reason").addEventListener("scroll", measure);
  }

  /** @param {Scene} scene */
  draw(scene) {
    const { session, isOpenedOut } = scene;
    // A hint would give away the board that a pause hides.
    const guide = session.isPaused ? {} : scene.guide;
    const words = wordsOf(scene, guide);
    const more = part("more");
    this.#opensOut = !!(isOpenedOut || hasWorking(guide.step) || guide.cage || guide.working);
    // Rewriting a live region has it read out again, so that happens only when there is news.
    if (plainText(words) !== part("status").textContent || guide.message !== this.#lastDrawn) {
      this.#lastDrawn = guide.message;
      part("status").replaceChildren(...words);
      part("reason").scrollTop = 0;
      // The words may fit in the room that the button takes.
      if (!this.#opensOut) set(more, { hidden: "" });
    }

    const working = (isOpenedOut && guide.working) || null;
    if (part("working").firstChild !== working)
      part("working").replaceChildren(...(working ? [working] : []));
    // The list stays while an edit has it brought up to date, so that it keeps the focus.
    const hasList = scene.showsCombinations && (guide.cage || !guide.message);
    scene.page.combinationList?.setShown(!!hasList && !session.result && !session.isPaused);
    set(more, { "aria-expanded": !!isOpenedOut });
    const label = say(isOpenedOut ? "less" : "more");
    if (more.textContent !== label) more.textContent = label;
    this.#showOverflow();
  }

  /** Offers More if the message needs it, and shows whether the text goes on below what can be seen. */
  #showOverflow() {
    const reason = part("reason");
    const hasMore = this.#opensOut || reason.scrollHeight > reason.clientHeight + 2;
    set(part("more"), { hidden: hasMore ? undefined : "" });
    set(reason, { "data-goes-on": reason.scrollHeight - reason.scrollTop > reason.clientHeight + 2 });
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
