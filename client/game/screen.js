// Draws the game page from the state of play.

/** @import {Guide} from "../hints/guide.js" */
/** @import {Scene} from "./scene.js" */
/** @import {Session} from "./session.js" */
import { drawPad } from "../board/pad.js";
import { conflicts, impossibleNotes } from "../board/puzzle.js";
import { pagerOf } from "../hints/paging.js";
import { say } from "../language/words.js";
import { settings } from "../record/settings.js";
import { game, site } from "../site/data.js";
import { part, set, setText } from "../site/dom.js";
import { levelOf, nameOf, titleOf } from "./catalogue.js";
import { COMMANDS, isAvailable } from "./commands.js";
import { writeTime } from "./days.js";

/** @param {Scene} scene */
export function draw(scene) {
  const { session, board, guide } = scene;
  const { puzzle, result } = session;
  const { markErrors, highlight, digitFirst } = settings();
  const shown = guide.shown ?? ownBoard(scene);
  const armed = digitFirst ? (scene.armed ?? 0) : undefined;
  const inConflict = conflicts(puzzle, shown.digits);
  board.draw({
    ...shown,
    step: guide.step,
    wrong: guide.wrong,
    conflicts: markErrors ? inConflict : [],
    impossible: markErrors || guide.isCheck ? impossibleNotes(puzzle, shown, guide.wrong ?? inConflict) : [],
    numbered: !!(guide.hint || guide.pages || guide.cage || guide.wrong?.length),
    highlight: highlight && !result && !guide.isWalkthrough,
    twin: (highlight && armed) || undefined,
    ...scene.toolkit?.emphasis(),
  });
  drawPad(puzzle.size, shown.digits, armed);
  if (scene.toolkit) scene.page.toolBar?.draw(scene.toolkit);
  drawControls(scene);
  drawClock(scene);
  scene.page.message.draw(scene);
}

/**
 * The working of a cage's combinations goes by its candidates, so they show while it does.
 * @param {Scene} scene
 */
function ownBoard({ session: { digits, save }, guide: { cage }, showsWorking }) {
  const notes = save.notes.map((own, cell) =>
    showsWorking && cage?.cells.includes(cell) ? cage.candidates[cell] : own,
  );
  return { digits, notes };
}

/** @param {Scene} scene */
function stateOf({ session, guide }) {
  if (guide.isWalkthrough) return "walkthrough";
  if (session.result) return "solved";
  return session.isPaused ? "paused" : "playing";
}

/** @param {Scene} scene */
function drawControls(scene) {
  const pages = pagerOf(scene);
  set(part("table"), {
    "data-state": stateOf(scene),
    "data-notes": scene.mode === "notes",
    "data-pages": !!pages && pages.last > pages.first,
    "data-follows": (scene.guide.argument?.index ?? -1) >= 0,
    "data-explains": !!scene.guide.step,
  });
  for (const control of part("table").querySelectorAll("button")) {
    const { command } = control.dataset;
    if (!command) continue;
    set(control, { "aria-disabled": !isAvailable(command, scene) });
    const isOn = COMMANDS[command]?.isOn;
    if (isOn) set(control, { "aria-pressed": isOn(scene) });
  }
  setText(part("pause").lastElementChild, say(scene.session.isPaused ? "resume" : "pause"));
  if (!site.commandsOff.includes("hint")) drawHintButton(scene.guide);
}

/** @param {Guide} guide */
function drawHintButton({ hint, pages }) {
  // One press names a hint, one shows each of its steps, and one acts.
  const needed = 2 + (hint?.steps?.length ?? 0);
  const made = hint ? 2 + (pages?.index ?? -1) : 0;
  let label = "hint";
  if (made === needed - 1) label = "hint_apply";
  else if (made) label = pages ? "hint_next" : "hint_why";
  set(part("hint"), { "data-presses": made });
  setText(part("hint").lastElementChild, say(label));
}

/** @param {Scene} scene */
export function drawClock(scene) {
  const isShown = settings().showClock || scene.session.result;
  setText(part("clock"), isShown ? writeTime(scene.session.seconds) : "");
}

/**
 * Draws the puzzle's name.
 * @param {Session} session
 */
export function drawHeading({ choice }) {
  const level = levelOf(choice.level)?.name;
  // A page's first date takes as long to write as its board does to draw, so the board is painted first.
  requestAnimationFrame(() =>
    setTimeout(() => {
      part("level").textContent = level ?? game.name;
      part("name").textContent = [level && game.name, nameOf(choice)].filter(Boolean).join(" · ");
      part("caption").textContent = titleOf(choice);
    }),
  );
}
