// What the player is told while a download is slow, or when it has failed.

/** @import {Words} from "../types.js" */
import { say } from "../language/words.js";
import { button, element } from "../site/dom.js";
import { NotLoaded } from "../site/download.js";
import { needsReload, reloadIfReachable } from "../site/on-demand.js";

/** A shorter wait passes without a word. */
const NOTICED_WAIT_MS = 400;

/**
 * A message that ends in a button to try again.
 * @type {(key: string, retry: () => unknown) => Words}
 */
export const withRetry = (key, retry) => [
  element("span", { class: "beside" }, `${say(key)} `, button(say("retry"), retry)),
];

export class DownloadStatus {
  /** @type {Words | undefined} */
  remark;
  #redraw;
  /** A message that reads the same is not drawn again, so its button looks here. @type {() => Promise<unknown>} */
  #failedWork = () => Promise.resolve();

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.#redraw = redraw;
  }

  /** @param {() => Promise<unknown>} work It may download. */
  async follow(work) {
    const waiting = [say("loading")];
    const timer = setTimeout(() => this.#show(waiting), NOTICED_WAIT_MS);
    try {
      await work();
    } catch (error) {
      if (!(error instanceof NotLoaded)) throw error;
      this.#failedWork = work;
      this.#show(withRetry("not_loaded", () => this.retry(this.#failedWork)));
    } finally {
      clearTimeout(timer);
      if (this.remark === waiting) this.#show(undefined);
    }
  }

  /** @param {() => Promise<unknown>} work */
  retry(work) {
    this.#show(undefined);
    return this.follow(needsReload() ? reloadIfReachable : work);
  }

  /** @param {Words | undefined} remark */
  #show(remark) {
    this.remark = remark;
    this.#redraw();
  }
}
