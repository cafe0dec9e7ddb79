// What the game page loads on demand, and what the player is told while it is slow or when it fails.

import { NotLoaded, inTime, loadWords, reloadIfReachable } from "./download.js";
import { say, withRetry } from "./page.js";

/** A shorter wait passes without a word. */
const NOTICED_WAIT_MS = 400;

/** @typedef {(Node | string)[] | undefined} Remark */

export class Attendant {
  #needsReload = false;
  /** @type {{remark: Remark, retry: () => Promise<unknown>} | undefined} */
  #failure;

  /**
   * @param {(remark: Remark) => void} show
   * @param {() => Remark} shown
   */
  constructor(show, shown) {
    this.show = show;
    this.shown = shown;
  }

  /** All that ordinary play does not need. */
  extras() {
    return this.loadExtra(() => import("../extras/game.js"));
  }

  /**
   * A module of `extras/`, after the wording that those share.
   * @template T
   * @param {() => Promise<T>} importModule
   */
  loadExtra(importModule) {
    const loading = inTime(() => loadWords().then(importModule));
    loading.catch(() => (this.#needsReload = true));
    return loading;
  }

  /** @param {() => Promise<unknown>} work It may download. */
  async attend(work) {
    const waiting = [say("loading")];
    const timer = setTimeout(() => this.show(waiting), NOTICED_WAIT_MS);
    try {
      await work();
    } catch (error) {
      if (!(error instanceof NotLoaded)) throw error;
      this.#failure = {
        remark: withRetry("not_loaded"),
        retry: this.#needsReload ? reloadIfReachable : work,
      };
      this.show(this.#failure.remark);
    } finally {
      clearTimeout(timer);
      if (this.shown() === waiting) this.show(undefined);
    }
  }

  /** Repeats the work whose failure is on show. Failing that, the solver may be waiting for the extras. */
  async tryAgain() {
    if (this.#failure && this.#failure.remark === this.shown()) {
      this.show(undefined);
      await this.attend(this.#failure.retry);
    } else if (this.#needsReload) await this.attend(reloadIfReachable);
  }
}
