// A cage's combinations as a row of toggles. It is one stop for Tab, and the arrows move within it.

/** @import {Layers} from "../board/layers.js" */
/** @import {Session} from "../game/session.js" */
/** @import {Cage} from "../types.js" */
import { amount, say } from "../language/words.js";
import { element, part, set } from "../site/dom.js";
import { isCrossed, toggleCrossed } from "./crossed.js";

/**
 * @typedef {object} Combination
 * @property {string} text
 * @property {boolean} fits The board does not rule it out.
 * @property {number} [index] Its place among all the cage's. Without one it cannot be crossed off.
 */

export class CombinationList {
  /** @type {Cage | undefined} */
  cage;
  #toggles = element("div", { role: "toolbar" });
  #help = element("p");
  /** Where the toggles have no room, this lists what is left, and opens the sheet. */
  #brief = element("button", { class: "brief", "data-command": "open" });
  #whole = element("div", { class: "ways" }, this.#brief, this.#toggles, this.#help);
  /** @type {Combination[]} */
  #combinations = [];
  /** @type {HTMLElement[]} */
  #buttons = [];
  /** What it last showed. Drawing that again could lose a press. */
  #shown = "";

  constructor() {
    // It is outside the status, which would read it all out at each change.
    part("status").after(this.#whole);
    this.#toggles.addEventListener("keydown", (event) => this.#onKey(event));
    // A click leaves the focus where it was, so that the arrows go on moving round the board.
    this.#toggles.addEventListener("mousedown", (event) => event.preventDefault());
    this.#toggles.addEventListener("focusin", ({ target }) => this.#makeTabStop(target));
  }

  /** @param {boolean} isShown */
  setShown(isShown) {
    set(this.#whole, { hidden: isShown ? undefined : "" });
  }

  /** @param {{cage: Cage, name: string, combinations: Combination[], unlisted: number}} content */
  show({ cage, name, combinations, unlisted }) {
    const shown = JSON.stringify([name, combinations, unlisted]);
    this.cage = cage;
    if (shown === this.#shown) return;
    this.#shown = shown;
    this.#combinations = combinations;

    const focused = this.#buttons.find((button) => button === document.activeElement);
    const items = combinations.map(itemOf);
    if (unlisted) items.push(element("span", {}, say("terms.more_ways", { count: amount(unlisted) })));
    this.#buttons = items.filter((item) => item.dataset.command);
    this.#toggles.replaceChildren(...items);
    set(this.#toggles, { "aria-label": say("combinations.list", { cage: name }) });
    this.#help.textContent = [
      this.#buttons.length && say("combinations.help"),
      combinations.some(({ fits }) => !fits) && say("combinations.help_ruled_out"),
    ]
      .filter(Boolean)
      .join(" ");

    const stop =
      this.#buttons.find(({ dataset }) => dataset.digit === focused?.dataset.digit) ?? this.#buttons[0];
    this.#makeTabStop(stop);
    if (focused) stop?.focus({ preventScroll: true });
  }

  /**
   * No hint reads what is crossed off, so the guide stays as it is.
   * @param {Session} session
   * @param {number} index
   */
  crossOff(session, index) {
    if (!this.cage || !session.puzzle.cages.includes(this.cage)) return;
    session.move(toggleCrossed(this.cage, index));
    this.mark(session.save);
  }

  /** @param {Layers} layers */
  mark(layers) {
    const { cage } = this;
    for (const button of this.#buttons)
      set(button, { "aria-pressed": cage && isCrossed(layers, cage, Number(button.dataset.digit)) });
    const left = this.#combinations.filter(
      ({ fits, index }) => fits && !(cage && index !== undefined && isCrossed(layers, cage, index)),
    );
    const items = left.flatMap(({ text }) => [element("span", {}, text), " "]);
    this.#brief.replaceChildren(...(left.length ? items : [say("combinations.none_left")]));
  }

  /** @param {EventTarget | null} stop */
  #makeTabStop(stop) {
    for (const button of this.#buttons) set(button, { tabindex: button === stop ? 0 : -1 });
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const buttons = this.#buttons;
    const at = buttons.findIndex((button) => button === event.target);
    /** @type {Record<string, number | undefined>} */
    const moves = {
      ArrowLeft: at - 1,
      ArrowUp: at - 1,
      ArrowRight: at + 1,
      ArrowDown: at + 1,
      Home: 0,
      End: buttons.length - 1,
    };
    const to = moves[event.key];
    if (to === undefined || event.altKey || at < 0) return;
    event.preventDefault();
    event.stopPropagation();
    buttons[to]?.focus();
  }
}

/** @param {Combination} combination */
function itemOf({ text, fits, index }) {
  if (index === undefined) return element("span", {}, text);
  const ruledOut = { class: "ruled-out", "aria-label": say("combinations.ruled_out", { way: text }) };
  return element("button", { "data-command": "cross", "data-digit": index, ...(fits ? {} : ruledOut) }, text);
}
