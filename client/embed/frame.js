// A game in someone else's page: its links leave the frame, and one takes the game to the full site.

/** @import {GamePage} from "../game/page.js" */
/** @import {Session} from "../game/session.js" */
import { say } from "../language/words.js";
import { linkWithGame } from "../links/carried-game.js";
import { isSaving } from "../record/storage.js";
import { html, part } from "../site/dom.js";
import { leftFromYesterday } from "./yesterday.js";

/** Whether the page around it is the site's own. */
const isInBlock = html.hasAttribute("data-in-block");

/** @type {(event: Event, session?: Session) => void} */
function prepareLink({ target }, session) {
  const link = /** @type {Element} */ (target).closest?.("a");
  if (!link) return;
  if (session && link === part("full-site")) {
    link.href = linkWithGame(session);
    // The site takes the game unasked only if it can see that the link was pressed here.
    link.referrerPolicy = "same-origin";
  }
  if (isInBlock && link.pathname === location.pathname) {
    // Another puzzle does not belong under this block's title.
    Object.assign(link, { href: new URL(`./${link.hash}`, link.href), target: "_top" });
  } else if (link.pathname !== location.pathname) link.target ||= "_blank";
}

/** Safari, and so every browser on iOS, keeps another site's frame's storage only until it quits. */
const isStorageBrief =
  navigator.vendor.startsWith("Apple") &&
  // eslint-disable-next-line compat/compat -- Only Safari gets this far.
  [...(location.ancestorOrigins ?? [])].some((origin) => origin !== location.origin);

/** It is said once and stays, outside the message, which would repeat it after every hint. */
function noticeLostStorage() {
  if (isSaving() && !isStorageBrief) return;
  const notice = say(isSaving() ? "saved_briefly" : "not_saved");
  if (part("unsaved").textContent !== notice) part("unsaved").textContent = notice;
}

/**
 * Several puzzle blocks may be in view at once. Only the one that was last touched counts time.
 * @param {GamePage} page
 */
function takeTurns(page) {
  const turns = new BroadcastChannel("gridpress-turns");
  page.isSetAside = true;
  turns.onmessage = () => (page.isSetAside = true);
  const takeTurn = () => {
    page.isSetAside = false;
    turns.postMessage("taken");
  };
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, takeTurn, { capture: true });
}

/** @param {GamePage} page */
export function tendFrame(page) {
  if (isInBlock && parent.length > 1) takeTurns(page);
  for (const type of ["pointerdown", "focusin", "click"])
    document.addEventListener(type, (event) => prepareLink(event, page.scene?.session));
  // Some browsers let a frame read its storage, and refuse only the first write.
  for (const type of ["click", "keyup"]) document.addEventListener(type, noticeLostStorage);
  noticeLostStorage();
  page.frameNotices = leftFromYesterday;
  page.refresh();
}
