// A question to the upper ladder as the player sees it: a bar that fills, and a button to stop.

/** @import {Progress, Watch} from "../solver/upper.js" */
/** @import {Game, Words} from "../types.js" */
import { say } from "../language/words.js";
import { button, element } from "../site/dom.js";
import { NotLoaded } from "../site/download.js";

/** A shorter search may pass without a word. It is less than the wait before the page says "Loading". */
export const NOTICED_SEARCH_MS = 250;
/** How often to see whether the player has moved on. */
const GLANCE_MS = 2 * NOTICED_SEARCH_MS;

/**
 * @template T
 * @typedef {object} Search
 * @property {Words} remark The search goes on only while this is on the page.
 * @property {Promise<{answer?: T, excuse?: string}>} outcome An excuse if it was stopped, or did not load.
 */

/**
 * @template T
 * @param {"looking" | "solving"} aim One step, or a whole puzzle.
 * @param {Game} game
 * @param {(watch: Watch) => Promise<T | undefined>} question
 * @returns {Search<T>}
 */
export function search(aim, game, question) {
  const controller = new AbortController();
  const { line, bar, technique } = searchLine(say(`argument.${aim}`), () => controller.abort());

  /** @type {Progress | undefined} */
  let first;
  /** @param {Progress} progress */
  function onProgress({ rung, candidates }) {
    first ??= { rung, candidates };
    technique.textContent = game.rungs[rung][1].title;
    bar.value =
      aim === "looking"
        ? (rung - first.rung) / (game.rungs.length - first.rung)
        : 1 - candidates / first.candidates;
  }

  const glances = setInterval(() => bar.isConnected || controller.abort(), GLANCE_MS);

  const outcome = question({ signal: controller.signal, onProgress })
    .then((answer) => ({ answer }))
    .catch((error) => {
      if (controller.signal.aborted) return { excuse: say("argument.stopped") };
      if (error instanceof NotLoaded) return { excuse: say("not_loaded") };
      throw error;
    })
    .finally(() => clearInterval(glances));
  return { remark: [line], outcome };
}

/**
 * @param {string} words
 * @param {() => void} stop
 */
export function searchLine(words, stop) {
  const bar = /** @type {HTMLProgressElement} */ (element("progress", { "aria-label": words }));
  // It changes too fast to be read aloud.
  const technique = element("small", { "aria-hidden": true });
  const state = element("span", {}, words, " ", bar, " ", technique);
  const line = element("span", { class: "search beside" }, state, " ", button(say("argument.stop"), stop));
  return { line, bar, technique };
}
