// The game page's panels: the record, what the puzzle takes, the settings, and the finish.

/** @import {Analysis, Result} from "../types.js" */
/** @import {Session} from "../play/session.js" */
/** @import {Scene} from "../play/screen.js" */
import { idOf, levelOf, linkTo, todays } from "../play/catalogue.js";
import { writeTime } from "../play/days.js";
import { element, game, part, say, sayWith } from "../play/page.js";
import { place } from "../play/puzzle.js";
import { rungLink } from "../play/sentence.js";
import { readResult } from "../play/storage.js";
import { drawArchive } from "./archive.js";
import { enable } from "./buttons.js";
import { levelRecord, streaks } from "./record.js";
import { drawSettings } from "./settings.js";
import { listKeys } from "./tools/key-list.js";
import { exportRecord, forgetRecord, importRecord } from "./transfer.js";

/** @type {Record<string, (panel: HTMLElement, scene: Scene, redraw: () => void) => unknown>} */
export const PANELS = {
  async record() {
    part("streak").textContent = say("record.streak", streaks(game));
    for (const { id } of game.levels) {
      const { solved, best, median } = await levelRecord(game, id);
      const figures = Object.entries({ solved: `${solved}`, best, median }).map(([name, value]) => {
        const text = typeof value === "number" ? writeTime(value) : (value ?? "–");
        return element("span", {}, `${say(`record.${name}`)} `, element("b", {}, text), " ");
      });
      if (solved) part(`record-${id}`).replaceChildren(...figures);
      else part(`record-${id}`).textContent = say("record.none_yet");
    }
  },

  archive: (panel, { session }) =>
    drawArchive(panel, levelOf(session.choice.level) ?? game.levels[0], session.id),

  takes(panel, { session, lacksSolver, upper }) {
    /** @type {(analysis: Analysis | undefined, remark: (Node | string)[]) => void} */
    function draw(analysis, remark) {
      const items = Object.entries(analysis?.rungs ?? {}).map(([id, count]) =>
        element("li", {}, ...sayWith("learn.takes", { rung: rungLink(id), count })),
      );
      panel.replaceChildren(element("ul", {}, ...items), ...remark);
    }
    if (!upper) return draw(session.analysis, lacksSolver ? [say("no_solver")] : []);
    const { remark, outcome } = upper.grading();
    draw(undefined, remark);
    outcome.then(({ answer }) => {
      // Otherwise the panel has gone on to another puzzle.
      if (panel.lastChild === remark[0])
        draw(answer ?? session.analysis, answer ? [] : [say("learn.standard_part")]);
    });
  },

  settings: (panel, _, redraw) => drawSettings(panel, redraw),

  keys: listKeys,

  transfer(_, scene, redraw) {
    const picker = /** @type {HTMLInputElement} */ (part("file"));
    enable("export", exportRecord);
    enable("import", () => picker.click());
    picker.onchange = async () => {
      for (const file of picker.files ?? []) part("transferred").textContent = await importRecord(file);
      picker.value = "";
      redraw();
    };
    enable("forget", () => {
      if (!confirm(say("record.confirm_forget"))) return;
      forgetRecord();
      scene.session.startClockAfresh();
      scene.guide = {};
      redraw();
    });
  },
};

/**
 * The streak, and what to play next. It takes the pad's place once the puzzle is solved.
 * @param {Scene} scene
 */
export function drawFinish({ session, board }) {
  const { choice, puzzle, result } = session;
  if (!result) return undefined;
  // The animation sweeps across the board from the top left.
  board.cells.forEach((target, cell) => {
    const [row, column] = place(cell, puzzle.size);
    target.style.setProperty("--wave", `${row + column}`);
  });
  const after = game.levels.findIndex((level) => level.id === choice.level) + 1;
  const next = [...game.levels.slice(after), ...game.levels].find(
    (level) => !readResult(game, idOf(todays(level.id))),
  );
  part("onward").replaceChildren(
    next
      ? element(
          "a",
          { class: "button primary", href: linkTo(todays(next.id)) },
          say("record.next_level", { level: next.name }),
        )
      : "",
    element("button", { "data-command": "another" }, say("record.another")),
    element("button", { "data-command": "share" }, say("record.share")),
  );
  return drawPraise(session, result);
}

/** @type {(session: Session, result: Result) => Promise<void>} */
async function drawPraise({ id, choice, replaySeconds }, result) {
  part("praise").textContent = "";
  const count = streaks(game).current;
  const { solved, repeats, best } = await levelRecord(game, choice.level);
  const isTimed = !result.assisted && replaySeconds === undefined;
  const isRepeat = repeats.includes(id);
  part("praise").textContent = [
    isTimed && isRepeat && say("record.solved_before"),
    isTimed && !isRepeat && solved > 1 && result.seconds === best && say("record.new_best"),
    count && say("record.day_streak", { count }),
  ]
    .filter(Boolean)
    .join(" ");
}
