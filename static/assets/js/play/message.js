// The message beside the board: the guide's words, the result, and notices that stand.

/** @import {Scene} from "./screen.js" */
/** @import {Phrase} from "./notices.js" */
import { notices, outcome } from "./notices.js";
import { part, say, set } from "./page.js";
import { hasWorking } from "./sentence.js";

/** The guide's message as it was last drawn. @type {Phrase | undefined} */
let lastMessage;
/** Whether it has more to show, however short it is. */
let opensOut = false;

/** @param {Scene} scene */
export function drawMessage(scene) {
  const { session, aside = [], delay = [], isOpenedOut } = scene;
  // A hint would give away the board that a pause hides.
  const guide = session.isPaused ? {} : scene.guide;
  const parts = [guide.isWalkthrough ? [] : outcome(scene), aside, delay, guide.message ?? []];
  if (!guide.pages) parts.push(...notices(scene));
  const pieces = parts
    .filter((words) => words.length)
    .flatMap((words, index) => (index ? [" ", ...words] : words));

  const [status, reason, more] = [part("status"), part("reason"), part("more")];
  opensOut = !!(isOpenedOut || hasWorking(guide.step) || guide.cage || guide.working);
  const text = pieces.map((piece) => (piece instanceof Node ? piece.textContent : piece)).join("");
  // Rewriting a live region has it read out again, so that happens only when there is news.
  if (text !== status.textContent || guide.message !== lastMessage) {
    lastMessage = guide.message;
    status.replaceChildren(...pieces);
    reason.scrollTop = 0;
    // The words may fit in the room that the button takes.
    if (!opensOut) set(more, { hidden: "" });
  }

  const working = (isOpenedOut && guide.working) || null;
  if (part("working").firstChild !== working) part("working").replaceChildren(...(working ? [working] : []));
  // The list stays while an edit has it brought up to date, so that it keeps the focus.
  const hasList = scene.showsCombinations && (guide.cage || !guide.message);
  set(part("ways"), { hidden: hasList && !session.result && !session.isPaused ? undefined : "" });
  set(more, { "aria-expanded": !!isOpenedOut });
  const label = say(isOpenedOut ? "less" : "more");
  if (more.textContent !== label) more.textContent = label;
  showOverflow();
}

/** Offers More if the message needs it, and shows whether the text goes on below what can be seen. */
function showOverflow() {
  const reason = part("reason");
  const hasMore = opensOut || reason.scrollHeight > reason.clientHeight + 2;
  set(part("more"), { hidden: hasMore ? undefined : "" });
  set(reason, { "data-goes-on": reason.scrollHeight - reason.scrollTop > reason.clientHeight + 2 });
}

/** The overflow depends on the message's size, its room, and how far it has been read. */
export function watchOverflow() {
  const measure = () => requestAnimationFrame(showOverflow);
  const watcher = new ResizeObserver(measure);
  for (const name of ["reason", "status"]) watcher.observe(part(name));
  part("reason").addEventListener("scroll", measure);
}
