// The puzzle's rules in words, beside its board. Only a game that has rules loads this.

/** @import {Choice, Puzzle, Statement} from "../types.js" */
/** @import {Scene} from "./scene.js" */
import { addMarkings } from "../board/markings.js";
import { phraseInWords } from "../hints/sentence.js";
import { say } from "../language/words.js";
import { button, element, html, part, set, setText } from "../site/dom.js";

/** It keeps to a few lines. If the rules need more, its button opens it out over the desk. */
export class RuleGuide {
  #statements = element("ul", { role: "list" });
  #settersWords = element("div", { class: "setters-words" });
  #text = element("div", { class: "text" }, this.#statements, this.#settersWords);
  #toggle = button("", () => this.#setOpen(!this.#isOpen));
  #panel = element("div", { class: "panel" }, this.#text, this.#toggle);
  #section = element(
    "section",
    { class: "rule-guide", "aria-label": say("rule_guide.heading") },
    this.#panel,
  );
  #isOpen = false;

  constructor() {
    new ResizeObserver(() => requestAnimationFrame(() => this.#offerToOpen())).observe(this.#section);
    this.#section.addEventListener("keydown", (event) => {
      if (event.key === "Escape") this.#setOpen(false);
      // These scroll the text, and would otherwise move about the board.
      if (this.#isOpen && event.key.startsWith("Arrow")) event.stopPropagation();
    });
    // Whoever goes on to anything else wants the keys back.
    for (const type of ["focusin", "pointerdown", "keydown"])
      addEventListener(type, ({ target }) => {
        if (this.#isOpen && !this.#section.contains(/** @type {Node} */ (target))) this.#setOpen(false);
      });
  }

  /**
   * Call it before the scene is first drawn.
   * @param {Scene} scene
   */
  show({ board, session }) {
    const { puzzle } = board;
    const hasCages = puzzle.cages.length > 0;
    addMarkings(board);
    set(part("table"), { "data-has-rules": "", "data-has-cages": hasCages });
    document.querySelector("[data-command=combinations]")?.toggleAttribute("hidden", !hasCages);
    this.#statements.replaceChildren(...(puzzle.statements ?? []).map((each) => itemFor(each, puzzle)));
    if (!this.#section.isConnected) part("reason").parentElement?.before(this.#section);
    this.#showSettersWords(session.choice);
    this.#setOpen(false);
  }

  /**
   * The bar cuts a long title short, so it is here in full.
   * @param {Choice} choice
   */
  #showSettersWords({ title, ruleset }) {
    // A puzzle block has both round its frame.
    if (html.hasAttribute("data-in-block")) return;
    this.#settersWords.replaceChildren(
      title ? element("p", { dir: "auto" }, element("b", {}, title)) : "",
      ruleset ? element("p", {}, element("i", {}, say("rule_guide.setters_text"))) : "",
      ruleset ? element("p", { dir: "auto" }, ruleset) : "",
    );
  }

  /** @param {boolean} isOpen */
  #setOpen(isOpen) {
    this.#isOpen = isOpen;
    this.#section.toggleAttribute("data-open", isOpen);
    set(this.#text, { tabindex: isOpen ? 0 : undefined });
    set(this.#toggle, { "aria-expanded": isOpen });
    setText(this.#toggle, say(isOpen ? "less" : "rule_guide.show_all"));
    this.#text.scrollTop = 0;
    this.#offerToOpen();
  }

  #offerToOpen() {
    if (this.#isOpen) return;
    // The text may fit in the room that the button takes.
    if (document.activeElement !== this.#toggle) this.#section.removeAttribute("data-overflows");
    const overflows = this.#text.scrollHeight > this.#text.clientHeight + 2;
    this.#section.toggleAttribute("data-overflows", overflows);
  }
}

/** @type {(statement: Statement, puzzle: Puzzle) => HTMLElement} */
export function itemFor({ phrase, sample }, puzzle) {
  const sentence = `${phraseInWords("rule_guide", phrase, puzzle)} `;
  if (!sample) return element("li", {}, sentence);
  // A line does not break between a sample and its first word.
  const [firstWord] = /^\S{0,12}/u.exec(sentence) ?? [""];
  const start = element("span", { class: "unbroken" }, firstWord);
  const svg = `<svg viewBox="${sample.viewBox.join(" ")}" aria-hidden="true">${sample.svg}</svg>`;
  start.insertAdjacentHTML("afterbegin", svg);
  return element("li", {}, start, sentence.slice(firstWord.length));
}
