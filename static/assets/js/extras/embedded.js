// A game in someone else's page: its links leave the frame, and one takes the game to the full site.

import { sessionOnShow } from "../play/main.js";
import { part, say } from "../play/page.js";
import { isSaving } from "../play/storage.js";
import { linkWithGame } from "./carried-game.js";

/** @param {Event} event */
function prepareLink({ target }) {
  const link = /** @type {Element} */ (target).closest?.("a");
  if (!link) return;
  const session = sessionOnShow();
  if (session && link === part("full-site")) {
    link.href = linkWithGame(session);
    // The site takes the game unasked only if it can see that the link was pressed here.
    link.referrerPolicy = "same-origin";
  }
  if (link.pathname !== location.pathname) link.target = "_blank";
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

for (const event of ["pointerdown", "focusin", "click"]) document.addEventListener(event, prepareLink);
// Some browsers let a frame read its storage, and refuse only the first write.
for (const event of ["click", "keyup"]) document.addEventListener(event, noticeLostStorage);
noticeLostStorage();
