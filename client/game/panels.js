// The game page's panels: what the puzzle takes, and the record.

/** @import {Analysis, Words} from "../types.js" */
/** @import {Scene} from "./scene.js" */
import { rungLink } from "../hints/sentence.js";
import { say, sayWith } from "../language/words.js";
import { levelRecord, streaks } from "../record/record.js";
import { enableTransfer } from "../record/transfer-buttons.js";
import { game } from "../site/data.js";
import { element, part } from "../site/dom.js";
import { loadStyles } from "../site/styles.js";
import { writeTime } from "./days.js";

/** @type {Record<string, (panel: HTMLElement, scene: Scene) => unknown>} */
const PANELS = {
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

  takes(panel, { session, lacksSolver, upper }) {
    /** @type {(analysis: Analysis | undefined, remark: Words) => void} */
    function draw(analysis, remark) {
      const items = Object.entries(analysis?.rungs ?? {}).map(([id, count]) =>
        element("li", {}, ...sayWith("learn.takes", { rung: rungLink(id), count })),
      );
      panel.replaceChildren(element("ul", {}, ...items), ...remark);
    }
    if (!upper) return draw(session.analysis, lacksSolver ? [say("no_solver")] : []);
    const { remark, outcome } = upper.grading();
    draw(undefined, remark);
    outcome.then(({ answer, excuse }) => {
      const shortfall = session.analysis?.rungs
        ? say("learn.standard_part")
        : (excuse ?? say("learn.ungraded"));
      // Otherwise the panel has gone on to another puzzle.
      if (panel.lastChild === remark[0]) draw(answer ?? session.analysis, answer ? [] : [shortfall]);
    });
  },

  transfer(_, scene) {
    enableTransfer({
      afterImport: () => scene.page.catchUp(),
      afterForgetting() {
        scene.session.startClockAfresh();
        scene.guide = {};
        scene.page.catchUp();
      },
    });
  },
};

/** @type {(panels: Set<HTMLElement>, scene: Scene) => Promise<unknown>} */
export async function drawPanels(panels, scene) {
  await loadStyles("panels");
  return Promise.all([...panels].map((panel) => PANELS[panel.dataset.panel ?? ""](panel, scene)));
}
