// Shows which of a lesson's drills the player has done, and on the list of lessons, which are finished.

import { say } from "../language/words.js";
import { drillsDone, tallyOf } from "../record/drills.js";
import { game, site } from "../site/data.js";
import { element, set, setText } from "../site/dom.js";
import { positionsOnPage, rungOnPage } from "./on-page.js";

/** The place of the drill that is on the board. @type {number | undefined} */
let current;

export function drawDrillTicks() {
  // A lesson may have no drills, and an owner's template no ticks.
  const list = document.querySelector("[data-part=ticks]");
  if (!list) return;
  const ticks = drillsDone(game)[rungOnPage()] ?? [];
  const items = positionsOnPage().map((_, index) => {
    const number = index + 1;
    const words = say(ticks[index] ? "learn.tick_done" : "learn.tick_to_do", { number });
    return element(
      "li",
      { class: ticks[index] ? "done" : undefined, "aria-current": index === current ? "step" : undefined },
      ticks[index] ? "" : element("span", { "aria-hidden": true }, `${number}`),
      element("span", { class: "unseen" }, words),
    );
  });
  list.replaceChildren(...items);
}

/** @param {number} index */
export function markCurrentDrill(index) {
  current = index;
  drawDrillTicks();
}

export function drawLadderTicks() {
  for (const each of site.games) {
    const drills = drillsDone(each);
    for (const [rung] of each.rungs) {
      const { done, count, isFinished } = tallyOf(drills[rung]);
      const words = isFinished ? say("learn.finished_lesson") : say("learn.part_done", { done, count });
      for (const tick of document.querySelectorAll(`[data-tick="${each.id}/${rung}"]`)) {
        set(tick, { class: isFinished ? "tick done" : "tick" });
        setText(tick, done ? words : "");
      }
    }
  }
}
