// Decides when the panels below the game are drawn: once they have been seen, and again when they are out of date.

/** @import {Scene} from "./scene.js" */
import { isBegun } from "../record/storage.js";
import { game } from "../site/data.js";
import { importWithWords } from "../site/on-demand.js";
import { today } from "./days.js";

export class PanelWatcher {
  /** Those that the player has scrolled to or opened. @type {Set<HTMLElement>} */
  #seen = new Set();
  /** What they depended on when they were last drawn. @type {unknown[]} */
  #drawnFor = [];

  /** @param {() => void} onSeen */
  constructor(onSeen) {
    const observer = new IntersectionObserver((entries) => {
      for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
        this.#seen.add(/** @type {HTMLElement} */ (target));
        observer.unobserve(target);
      }
      onSeen();
    });
    for (const panel of document.querySelectorAll("[data-panel]")) observer.observe(panel);
  }

  expire() {
    this.#drawnFor = [];
  }

  /** @param {Scene} scene */
  update(scene) {
    const { page, session } = scene;
    const basis = [
      session,
      session.analysis,
      scene.lacksSolver,
      !!session.result,
      isBegun(session.save),
      today(game),
      this.#seen.size,
    ];
    if (basis.every((value, index) => value === this.#drawnFor[index])) return;
    this.#drawnFor = basis;
    if (session.result)
      page.downloads.follow(async () =>
        (await importWithWords(() => import("./finish.js"))).drawFinish(scene),
      );
    if (this.#seen.size)
      page.downloads.follow(async () =>
        (await importWithWords(() => import("./panels.js"))).drawPanels(this.#seen, scene),
      );
  }
}
