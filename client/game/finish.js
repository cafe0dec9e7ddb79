// The end of a game: how its time compares, the streak, the next daily, and one thing to do next.

/** @import {Result} from "../types.js" */
/** @import {Scene} from "./scene.js" */
/** @import {Session} from "./session.js" */
import { place } from "../board/digits.js";
import { say } from "../language/words.js";
import { linkWithTime, timeToBeat } from "../links/time-to-beat.js";
import { recordTechniques } from "../record/analyse-solved.js";
import { notePace } from "../record/pace.js";
import { levelRecord, streaks } from "../record/record.js";
import { askToKeepStorage, trimOldGames } from "../record/upkeep.js";
import { copy } from "../site/clipboard.js";
import { game, home, isFramed, site } from "../site/data.js";
import { element, part } from "../site/dom.js";
import { loadStyles } from "../site/styles.js";
import { linkTo, titleOf } from "./catalogue.js";
import { countdown } from "./countdown.js";
import { writeTime } from "./days.js";
import { nextStep } from "./next-puzzle.js";

/**
 * It takes the place of the keys once the puzzle is solved.
 * @param {Scene} scene
 */
export async function drawFinish(scene) {
  const { session, board, page } = scene;
  const { choice, puzzle, result } = session;
  if (!result) return;
  trimOldGames();
  recordTechniques(game);
  askToKeepStorage();
  // The animation sweeps across the board from the top left.
  board.cells.forEach((target, cell) => {
    const [row, column] = place(cell, puzzle.size);
    target.style.setProperty("--wave", `${row + column}`);
  });

  const [next, others] = await Promise.all([
    nextStep(choice),
    levelRecord(game, choice.level, session.id),
    loadStyles("finish"),
    notePace(choice.level),
  ]);
  if (page.scene !== scene) return;
  // The owner's part. From now on, the styles hide it during play.
  document.querySelector(".after-solve")?.removeAttribute("hidden");
  const toBeat = timeToBeat(session.id);
  const praise = praiseOf(session, result, others, toBeat);
  const onward = next && element("a", { class: "button primary", href: linkTo(next.choice) }, next.label);
  part("finish").replaceChildren(
    figures({
      time: writeTime(result.seconds),
      // Puzzles of the player's own have no level in common.
      usual: choice.level && others.median !== undefined && writeTime(others.median),
      to_beat: toBeat !== undefined && writeTime(toBeat),
      days_in_streak: streaks(game).current,
    }),
    element("p", {}, element("b", {}, praise), " ", countdown()),
    element(
      "div",
      { class: "buttons" },
      onward ?? "",
      element("button", { "data-command": "share" }, say("record.share")),
      progressLink(),
    ),
  );
}

/** @param {Record<string, unknown>} values By the key of each one's name. Those that are empty are left out. */
function figures(values) {
  const items = Object.entries(values)
    .filter(([, value]) => value)
    .map(([key, value]) =>
      element("div", {}, element("dt", {}, say(`record.${key}`)), " ", element("dd", {}, `${value}`), " "),
    );
  return element("dl", {}, ...items);
}

function progressLink() {
  if (isFramed || !site.hasProgressPage) return "";
  return element("a", { class: "button", href: new URL("progress/", home) }, say("progress.short_link"));
}

/** @type {(session: Session, result: Result, others: {best?: number, repeats: string[]}, toBeat?: number) => string} */
function praiseOf({ id, replaySeconds }, { assisted, seconds }, others, toBeat) {
  if (assisted || replaySeconds !== undefined) return "";
  if (others.repeats.includes(id)) return say("record.solved_before");
  if (seconds < (toBeat ?? 0)) return say("record.beaten");
  return seconds < (others.best ?? 0) ? say("record.new_best") : "";
}

/** @param {Scene} scene */
export async function shareResult(scene) {
  const { result, choice } = scene.session;
  if (!result) return;
  const values = { puzzle: titleOf(choice), time: writeTime(result.seconds) };
  const words = say(result.assisted ? "record.result_assisted" : "record.result", values);
  const text = [site.title, words, linkWithTime(choice, result.seconds)].join("\n");
  // People expect the device's share sheet on a touch screen. It rejects when they close it.
  if (navigator.share && matchMedia("(pointer: coarse)").matches)
    navigator.share({ text }).catch(() => undefined);
  else scene.aside = [await copy(text)];
}
