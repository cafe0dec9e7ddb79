// The line that reminds a player to keep a copy, on the home page and on the page of their progress.

import { amount, say } from "../language/words.js";
import { postponeReminder, resultsToRemindOf } from "../record/reminder.js";
import { enable, part, setText } from "../site/dom.js";

export function drawReminder() {
  // A site may omit the page that it leads to, or have a home page of its own.
  if (!document.querySelector("[data-part=reminder]")) return;
  const count = resultsToRemindOf();
  part("reminder").hidden = !count;
  if (count) setText(part("uncopied"), say("progress.uncopied", { count: amount(count) }));
  enable("postpone", () => {
    postponeReminder();
    drawReminder();
  });
}
